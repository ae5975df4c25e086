#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/majan/deal.h"
#include "tests/support/hands.h"
#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_registry.h"
#include "ui/majan/practice/trainer.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QMenu>
#include <QTest>

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

class FullMahjongTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aBookProblemByMouseKeysAndPasting() {
        constexpr const char* kProblem = "33379m111234567s";
        MaJanDriver app;
        app.window().resize(1366, 768);
        const auto answer = [&] {
            app.choose("draws", 2);
            QString first = app.column("answers").value(0);
            app.click("clear");
            return first;
        };
        const QString expected = u"Discard 9m: 13.1%. Best. Ready, 3 winning tiles: 7m"_s;
        app.type(kProblem);
        QCOMPARE(app.set(), TileSet::Full);
        QCOMPARE(answer(), expected);

        for (const int tile : realHand(kProblem).tiles())
            app.clickTile(tile, "pad");
        QCOMPARE(answer(), expected);

        app.chooseSet(TileSet::ZeroToNine);
        app.click("verdict");
        QGuiApplication::clipboard()->setText(QString::fromUtf8(kProblem));
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.restart();
        QCOMPARE(answer(), expected);
    }

    void aSuitsLetterMeansRealTilesAndNeverMarksSeen() {
        MaJanDriver app;
        app.type("1112345678999s");
        QVERIFY(!app.isTicked("markSeen") && !app.shows("sevenPairs"));
        QCOMPARE(app.text("verdict"), u"Ready: 9 different tiles win"_s);
        app.enter("handField", "1122445577889m");
        QCOMPARE(app.text("verdict"), u"Ready: 9m wins"_s);
        app.type("x9m\n");
        QCOMPARE(app.text("seen"), u"Seen: 9m"_s);
    }

    void digitsWaitForTheirSuitWithoutAnError() {
        MaJanDriver app;
        app.type("123m456p78");
        QVERIFY(app.text("padMessage").startsWith(u"Go on"));
        QCOMPARE(app.text("rack"), u"Hand: 1m 2m 3m 4p 5p 6p"_s);
        app.type("9s1122z");
        QCOMPARE(app.column("answers").first(), u"(123m)(456p)(789s)(22z)[11z] Needs a third alike (shanpon)"_s);
        app.type("8z");
        QVERIFY(app.text("verdictDetail").contains(u"no 8z"));
    }

    void aChangeOfSetKeepsTheHand() {
        MaJanDriver app;
        app.type("12444556667789");
        app.chooseSet(TileSet::OneToNine);
        QCOMPARE(app.text("verdict"), u"Discard the 1"_s);
        app.chooseSet(TileSet::Full);
        app.choose("draws", 2);
        QCOMPARE(app.text("verdict"), u"Discard the 9m"_s);
        QCOMPARE(app.text("chance"), u"9.9%"_s);

        app.enter("handField", "123m1z");
        app.chooseSet(TileSet::OneToNine);
        QCOMPARE(app.text("verdict"), u"This is a hand of Full mahjong"_s);
        app.type("5");
        app.chooseSet(TileSet::Full);
        QCOMPARE(app.text("handField"), u"123m1z"_s);
    }

    void calledSetsLieBesideTheRackAndCount() {
        MaJanDriver app;
        app.type("m1112345,m6666,m999=\n");
        QVERIFY(app.groups().endsWith(u"Called: 6m 6m 6m 6m, 9m 9m 9m"));
        QCOMPARE(app.text("verdict"), u"Ready: 2m, 3m or 5m wins"_s);
        app.type("2m");
        QCOMPARE(app.text("verdict"), u"Finished. You win!"_s);
    }

    void aFarHandShowsNoChanceAndStillHasAdvice() {
        MaJanDriver app;
        app.type("147m258p369s1234z\n");
        app.choose("draws", 2);
        QCOMPARE(app.text("chance"), u"Too far"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!app.column("answers").isEmpty(), 60'000);
        QVERIFY(!app.column("answers").join(u' ').contains(u'%'));
    }

    void theAdviceLooksOverTheDrawsLeftOfEighteen() {
        MaJanDriver app;
        app.paste("1357");
        app.choose("draws", 0);
        app.paste("23577m2468p45788s");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("verdict"), u"Discard the 5m"_s, 60'000);
        QCOMPARE(app.text("chance") + app.text("oddsModel"), u"≈29%to win, estimated"_s);
        QCOMPARE(app.find("draws").property("currentText").toString(), u"within 18 draws"_s);
        app.click("makeDiscard");
        QCOMPARE(app.find("draws").property("currentText").toString(), u"within 17 draws"_s);
        QCOMPARE(app.settings().get(setting::kDraws), 1);
    }

    void aPonAndAKanAreCalledByMouseOnTheSmallestWindow() {
        MaJanDriver app;
        app.chooseSet(TileSet::Full);
        app.window().resize(900, 480);
        const auto call = [&](const char* tiles, const QString& item) {
            for (const int tile : realHand(tiles).tiles())
                app.clickTile(tile, "pad");
            app.clickTile(realHand(tiles).tiles().front(), "rack");
            auto& menu = dynamic_cast<QMenu&>(app.front());
            const QList<QAction*> items = menu.actions();
            app.click(menu, menu.actionGeometry(*std::ranges::find(items, item, &QAction::text)).center());
        };
        call("1111p", u"Call 1p 1p 1p 1p (kan)"_s);
        call("777z", u"Call Red Red Red (pon)"_s);
        for (const int tile : realHand("23m789s11z").tiles())
            app.clickTile(tile, "pad");
        QCOMPARE(app.text("handField"), u"23m789s11z [1111p] [777z]"_s);
        QCOMPARE(app.text("verdict"), u"Ready: 1m or 4m wins"_s);
        app.click(*app.all("calledSet").at(1));
        QVERIFY(app.text("rack").endsWith(u"Red Red Red") && app.all("calledSet").size() == 1);
    }

    void honoursAreTypedAsThePadLabelsThemAndARedFiveStaysRed() {
        MaJanDriver app;
        app.type("406pEE\n");
        app.restart();
        QCOMPARE(app.text("rack"), u"Hand: 4p red 5p 6p East East"_s);
    }

    void everyTileHasItsOwnFaceAtEverySize() {
        MaJanDriver app;
        app.chooseSet(TileSet::Full);
        app.window().resize(1366, 768);
        for (const QSize size : {QSize(46, 62), QSize(22, 28)}) {
            QList<QImage> seen;
            for (const int tile : kRealTiles) {
                QWidget& button = app.find(("tile" + std::to_string(tile)).c_str(), "pad");
                button.resize(size);
                QVERIFY(!seen.contains(button.grab().toImage()));
                seen << button.grab().toImage();
            }
        }
    }

    void aFullDealIsPlayedToItsEndByKeys() {
        MaJanDriver app;
        app.playAlone("1000002");
        Deal deal = Deal::numbered(1'000'002);
        while (!deal.isOver()) {
            const std::vector<Advice> ranked = rankedDiscards(deal.position(), {deal.hand().turns().back().horizon()});
            const int discard = deal.draws() == 2 ? ranked.front().discard : ranked.back().discard;
            deal.discard(discard);
            app.type(textOf({discard}).c_str());
        }
        QCOMPARE(app.text("playStatus"), u"No draw is left"_s);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("playDetail").startsWith(u"Best discards:"), 60'000);
        const QList<QAbstractButton*> river = app.find("river").findChildren<QAbstractButton*>();
        QVERIFY(river[0]->accessibleName().endsWith(u"worse") && river[1]->accessibleName().endsWith(u"best"));
    }

    void bothQuestionsAreAskedOfFullTiles() {
        MaJanDriver app(MaJanDriver::Practise);
        app.chooseSet(TileSet::Full);
        const ui::Trainer& trainer = *app.window().findChild<ui::Trainer*>();
        for (const int question : {0, 0, 0, 1, 1, 1}) {
            app.choose("practiceQuestion", question);
            QTRY_COMPARE_WITH_TIMEOUT(trainer.stage(), ui::Trainer::Stage::Asking, 60'000);
            std::vector<int> answer = trainer.quiz().solution().list();
            answer.resize(question == 0 ? answer.size() : 1);
            app.type((textOf(answer) + '\n').c_str());
            QVERIFY(app.text("practiceVerdict").startsWith(u"Right!"));
            app.type("\n");
        }
    }

    void browseStaysOneSuitAndSaysSo() {
        MaJanDriver app(MaJanDriver::Browse);
        QVERIFY(!app.shows("oneSuit"));
        app.chooseSet(TileSet::Full);
        QVERIFY(app.shows("oneSuit"));
        QTRY_COMPARE_WITH_TIMEOUT(app.text("handCount"), u"93,600 hands"_s, 60'000);
        app.clickRow("hands", 0);
        QCOMPARE(app.text("handField"), u"1112345678999m"_s);
    }
};

TABLEMATE_TEST(FullMahjongTest)
#include "full_mahjong_test.moc"
