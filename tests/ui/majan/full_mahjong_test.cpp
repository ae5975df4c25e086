#include "engine/majan/deal.h"
#include "tests/support/hands.h"
#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_list.h"
#include "ui/majan/practice/trainer.h"

#include <QClipboard>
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
            QString first = app.column("answers").value(0).section(u". Better"_s, 0, 0);
            app.click("clear");
            return first;
        };
        const QString expected = u"Discard 9m: 3 tiles, 13.1%. Ready, waits on 7m"_s;
        app.type(kProblem);
        QCOMPARE(app.set(), TileSet::Full);
        QCOMPARE(app.text("oddsModel"), u"Exact, playing alone with all 136 tiles"_s);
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
        QCOMPARE(app.text("verdict"), u"Ready: 9 winning tiles"_s);
        app.enter("handField", "1122445577889m");
        QCOMPARE(app.text("verdict"), u"Ready: 1 winning tile"_s);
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
        QCOMPARE(app.text("verdict"), u"Not finished: discard the 1"_s);
        QCOMPARE(app.text("oddsModel"), u"Exact, playing alone with one suit of 36 tiles"_s);
        app.chooseSet(TileSet::Full);
        QCOMPARE(app.text("verdict"), u"Not finished: discard the 9m"_s);
        QCOMPARE(app.text("chance"), u"9.9%"_s);

        app.enter("handField", "123m1z");
        app.chooseSet(TileSet::OneToNine);
        QCOMPARE(app.text("verdict"), u"This hand has real tiles"_s);
        app.type("5");
        app.chooseSet(TileSet::Full);
        QCOMPARE(app.text("handField"), u"123m1z"_s);
    }

    void calledSetsLieBesideTheRackAndCount() {
        MaJanDriver app;
        app.type("m1112345,m6666,m999=\n");
        QCOMPARE(app.find("rack").accessibleDescription(), u"Called: 6m 6m 6m 6m, 9m 9m 9m"_s);
        QCOMPARE(app.text("verdict"), u"Ready: 3 winning tiles"_s);
        app.type("2m");
        QCOMPARE(app.text("verdict"), u"Finished. You win!"_s);
    }

    void aFarHandShowsNoChanceAndStillHasAdvice() {
        MaJanDriver app;
        app.type("147m258p369s1234z\n");
        QCOMPARE(app.text("chance"), u"Too far"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!app.column("answers").isEmpty(), 60'000);
        QVERIFY(!app.column("answers").join(u' ').contains(u'%'));
    }

    void aSmallWindowHasOneRowAndASwitch() {
        MaJanDriver app;
        app.chooseSet(TileSet::Full);
        app.window().resize(900, 480);
        QVERIFY(app.shows("tile11") && !app.shows("tile47"));
        app.click(*app.all("suit").at(3));
        app.clickTile(47, "pad");
        QCOMPARE(app.text("rack"), u"Hand: Red"_s);
        app.window().resize(1366, 768);
        QVERIFY(app.shows("tile11") && !app.shows("suit"));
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
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "1000002");
        QCOMPARE(app.set(), TileSet::Full);
        Deal deal = Deal::numbered(1'000'002);
        for (deal.draw(), app.type(" "); !deal.isFinished(); deal.draw(), app.type(" ")) {
            const std::vector<Advice> ranked = rankedDiscards(deal.position(), {});
            const int discard = deal.draws() == 1 ? ranked.back().discard : ranked.front().discard;
            deal.discard(discard);
            app.type(textOf({discard}).c_str());
            QCOMPARE(app.column("turns").last().contains(u"Best discard"), deal.draws() > 1);
        }
        app.type("w");
        QVERIFY(app.text("playStatus").startsWith(u"You win"));
        QVERIFY(app.text("playDetail").contains(fillIn(u": %1 of %2."_s, deal.draws() - 2, deal.draws() - 1)));
    }

    void bothQuestionsAreAskedOfFullTiles() {
        MaJanDriver app(MaJanDriver::Practise);
        app.chooseSet(TileSet::Full);
        const ui::Trainer& trainer = *app.window().findChild<ui::Trainer*>();
        for (const int question : {0, 0, 0, 1, 1, 1}) {
            app.choose("practiceQuestion", question);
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
