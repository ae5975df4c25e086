#include "tests/support/loopback_network.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/threeman/show.h"

#include <QComboBox>
#include <QTcpServer>
#include <QTest>

using namespace tablemate;
using namespace tablemate::phone;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Sharing as the person at the laptop sees it.
class SharingTest : public QObject {
    Q_OBJECT

    static int statusOf(const QString& link, const char* name = "") {
        const QUrl url(link);
        RawClient client(url.port());
        return client.hasConnected() ? client.get(url.path().toUtf8() + name) : 0;
    }

    static QString share(WindowDriver& app) {
        app.press(Qt::Key_P, Qt::ControlModifier);
        return app.text("link");
    }

    LoopbackNetwork network_;

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { network_ = {}; }

    void withoutTheNetworkTheCommandIsNotThere() {
        WindowDriver app(3);
        app.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(&app.front(), &app.window());
        QVERIFY(!app.shows("phonesBanner"));
    }

    void theCountOfPhonesMakesWayInANarrowWindow() {
        WindowDriver app(3, classic(), &network_);
        app.sharing().startAt({u"127.0.0.1"_s, 0});
        app.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(app.shows("phones"));
        app.window().resize(900, 480);
        QVERIFY(!app.shows("phones"));
        app.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(app.shows("phones"));
    }

    void itIsOffUntilAskedForAndAfterStop() {
        WindowDriver app(3, classic(), &network_);
        QVERIFY(!app.sharing().isOn());
        const QString watch = share(app);
        QCOMPARE(app.text("phoneCount"), u"No phones yet"_s);
        QCOMPARE(statusOf(watch, "snapshot?phone=a"), 200);
        app.clickTab("links", 1);
        QVERIFY(app.text("link") != watch);
        QCOMPARE(statusOf(app.text("link"), "snapshot?phone=b"), 200);
        QCOMPARE(app.text("phoneCount"), u"2 phones on"_s);
        app.click("done");
        QCOMPARE(app.text("phones"), u"Sharing: 2 phones"_s);
        app.click("phones");
        app.click("stopSharing");
        QCOMPARE(app.text("phones"), u"Share with phones"_s);
        QCOMPARE(statusOf(watch), 0);
        app.restart();
        QVERIFY(!app.shows("phonesBanner"));
    }

    void newLinksCutOffTheOldOnes() {
        WindowDriver app(3, classic(), &network_);
        const QString watch = share(app);
        const QString play = app.sharing().link(Access::Play);
        app.click("newLinks");
        QCOMPARE(statusOf(watch), 404);
        QCOMPARE(statusOf(play), 404);
        QCOMPARE(statusOf(app.text("link")), 200);
    }

    void afterARestartOneClickResumesOnTheSameLinks() {
        WindowDriver app(3, classic(), &network_);
        const QString watch = share(app);
        app.restart();
        QCOMPARE(statusOf(watch), 0);
        app.click("bannerAction", "phonesBanner");
        QCOMPARE(&app.front(), &app.window());
        QCOMPARE(statusOf(watch), 200);
        app.restart();
        app.click("dismiss", "phonesBanner");
        app.restart();
        QVERIFY(!app.shows("phonesBanner"));
    }

    void aPortThatWasTakenMeanwhileIsExplained() {
        WindowDriver app(3, classic(), &network_);
        const QString watch = share(app);
        app.restart();
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost, static_cast<quint16>(QUrl(watch).port())));
        app.click("bannerAction", "phonesBanner");
        QVERIFY(app.text("note").endsWith(u"Everyone must scan again."));
        QCOMPARE(statusOf(app.text("link")), 200);
    }

    void aPortThatStoodInIsNotKept() {
        WindowDriver app(3, classic(), &network_);
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        network_.usualPort = other.serverPort();
        const QString standIn = share(app);
        QVERIFY(QUrl(standIn).port() != network_.usualPort);
        other.close();
        app.restart();
        app.click("bannerAction", "phonesBanner");
        QCOMPARE(app.sharing().link(Access::Watch), standIn); // Phones are still following it.
        app.sharing().stop();
        QCOMPARE(QUrl(share(app)).port(), network_.usualPort);
    }

    void aFinishedGameOffersNothing() {
        WindowDriver app(3, classic(), &network_);
        share(app);
        app.submit(End{});
        app.restart();
        QVERIFY(!app.shows("phonesBanner"));
    }

    void otherAddressesAreOffered() {
#ifdef Q_OS_MACOS
        QSKIP("Loopback has one address here.");
#endif
        network_.offered.push_back({u"127.0.0.2"_s, u"eth0"_s, Address::Kind::Cable});
        WindowDriver app(3, classic(), &network_);
        const QString first = share(app);
        app.clickTab("links", 2);
        QCOMPARE(app.find<QComboBox>("address").currentText(), u"127.0.0.1, Wi-Fi"_s);
        app.choose("address", 1);
        app.clickTab("links", 0);
        QCOMPARE(QUrl(app.text("link")).host(), u"127.0.0.2"_s);
        QCOMPARE(statusOf(first), 0);

        app.click("done");
        network_.offered.pop_back(); // The cable is pulled.
        app.click("phones");
        QCOMPARE(QUrl(app.text("link")).host(), u"127.0.0.1"_s);
    }

    void havingNoNetworkIsExplained() {
        network_.offered.front().kind = Address::Kind::ThisComputer;
        WindowDriver app(3, classic(), &network_);
        share(app);
        QVERIFY(app.text("note").startsWith(u"No phone can reach this address."));
        app.click("stopSharing");
        network_.offered.clear();
        app.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(app.text("phonesBanner").startsWith(u"This computer is on no network."));
    }

    void theScoreboardShowsTheCodeIfWanted() {
        WindowDriver app(3, classic(), &network_);
        app.press(Qt::Key_B, Qt::ControlModifier);
        const auto showsCode = [] {
            return std::ranges::any_of(QApplication::allWidgets(), [](const QWidget* widget) {
                return widget->objectName() == "codeCard"_L1 && widget->isVisible();
            });
        };
        QVERIFY(!showsCode());
        share(app);
        QVERIFY(showsCode());
        app.submit(threeman::Rematch{});
        QTRY_VERIFY(showsCode());
        app.click(app.find("codeOnScoreboard"), QPoint(8, app.find("codeOnScoreboard").height() / 2));
        QVERIFY(!showsCode());
    }

    void aPhonesRollIsAnimatedAndMarked() {
        WindowDriver app(3);
        app.settings().set(setting::kSpeed, AnimationSpeed::Slow);
        app.rollByPhone(1, 6);
        QVERIFY(app.find("playScreen").findChild<ui::Show*>()->animationTime() > 0);
        QTRY_VERIFY(app.column("log").value(0).contains(u"Ana (by phone)"));
    }

    void aCorrectionGivesWayWhenAPhoneUndoesItsStep() {
        WindowDriver app(3);
        app.type("4526");
        app.chooseFromMenu("log", "Correct", 0);
        QVERIFY(app.shows("changes"));
        app.byPhone(Undo{});
        QCOMPARE(&app.front(), &app.window());
    }

    void anEndpointIsReadStrictly() {
        QCOMPARE(readEndpoint(u"127.0.0.1:0"_s), (Endpoint{u"127.0.0.1"_s, 0}));
        QCOMPARE(readEndpoint(u"localhost:80"_s), (Endpoint{u"127.0.0.1"_s, 80}));
        QCOMPARE(readEndpoint(u"[::1]:65535"_s), (Endpoint{u"::1"_s, 65535}));
        for (const QString& text :
             {u""_s, u"8080"_s, u":80"_s, u"127.0.0.1"_s, u"127.0.0.1:65536"_s, u"1.2:3"_s, u"laptop:1"_s})
            QVERIFY_THROWS_EXCEPTION(InputError, readEndpoint(text));
    }
};

TABLEMATE_TEST(SharingTest)
#include "sharing_test.moc"
