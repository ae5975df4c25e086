#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/majan/par.h"
#include "tests/support/hands.h"
#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_list.h"

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theAdviceFollowedByMouseGivesNothingAway() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "12344");
        for (app.click("draw"); !isFinished(app.rack(), {}); app.click("drawTile")) {
            QVERIFY(!app.shows("advice"));
            app.clickTab("playTabs", 1);
            app.clickRow("advice", 0);
            QVERIFY(app.column("turns").last().contains(u"Best discard"));
        }
        QCOMPARE(app.text("playStatus"), u"Discard, or call the win"_s);
        app.click("callWin");
        const int draws = static_cast<int>(app.column("turns").size());
        QVERIFY(app.text("playStatus").startsWith(u"You win"));
        QVERIFY(
            app.text("par").startsWith(fillIn(u"Par %1  ·  %2 draw"_s, parOf(Deal::numbered(12344).start()), draws)));
        QTRY_VERIFY(app.text("playDetail").startsWith(fillIn(u"Best discards: %1 of %1."_s, draws - 1)));
        QVERIFY(app.text("playDetail").contains(u"also take"));
        app.click("playAgain");
        QCOMPARE(app.rack(), Deal::numbered(12344).position().hand);
    }

    void theWorstDiscardsByKeysAreGradedToTheEndOfTheWall() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "777");
        QVERIFY(app.set() == majan::TileSet::OneToNine && !app.isTicked("sevenPairs"));
        Deal deal = Deal::numbered(777);
        for (deal.draw(), app.type(" "); !deal.isOver(); deal.draw(), app.type(" ")) {
            QCOMPARE(app.rack(), deal.position().hand);
            const std::vector<Advice> ranked = rankedDiscards(deal.position(), {});
            deal.discard(ranked.back().discard);
            app.type(std::to_string(ranked.back().discard).c_str());
        }
        QCOMPARE(app.text("playStatus"), u"No draw is left"_s);
        QVERIFY(app.column("turns").first().contains(u"Only "));
        QTRY_VERIFY(app.text("playDetail").contains(u"the best discards win in"));
        app.type("n");
        QVERIFY(app.column("turns").isEmpty() && app.text("dealNumber") != u"777");
    }

    void aKeyOutOfTurnSaysWhy() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "0");
        QCOMPARE(app.text("playDetail"), u"\"0\" is no deal. Deals are numbered from 1 to 1999999."_s);
        app.enter("dealNumber", "5");
        app.type("1");
        QVERIFY(app.text("playDetail").startsWith(u"Draw first"));
        app.type("  ");
        QCOMPARE(app.text("playDetail"), u"Discard a tile first."_s);
        app.type("0");
        QCOMPARE(app.text("playDetail"), u"You hold no 0."_s);
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.rack().size(), kFullHand);
    }

    void theRackAloneIsEnoughForAKeyboard() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "12344");
        while (!app.find("drawTile").hasFocus())
            app.press(Qt::Key_Tab);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Return);
        QCOMPARE(app.column("turns").size(), 1);
        QVERIFY(app.find("rack").isAncestorOf(app.window().focusWidget()));
    }

    void theQuestionMarkPlaysOnFromExplore() {
        MaJanDriver app;
        app.type("15");
        app.click("drawTile");
        QCOMPARE(app.text("padMessage"), u"To draw, a hand needs 1, 4, 7, 10 or 13 tiles."_s);
        app.enter("handField", "0369 seen 11");
        app.click("drawTile");
        QCOMPARE(app.text("playStatus"), u"Discard, or call the win"_s);
        QCOMPARE(app.text("wall"), u"33 left in the wall, from one suit of 40 tiles"_s);
        app.type("9 ");
        const Hand hand = app.rack();
        app.restart();
        QCOMPARE(app.rack(), hand);
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.rack().size(), 4);
        app.type(" ");
        QCOMPARE(app.rack(), hand);
        app.click("exploreDeal");
        QVERIFY(app.text("handField").endsWith(u" seen 11 discarded 9"));
    }

    void aWrongCallCostsOneDrawAndShowsWhatIsLeftOver() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "12345");
        app.type("w");
        QVERIFY(app.text("playDetail").startsWith(u"Draw first"));
        app.type(" ww");
        app.restart();
        QVERIFY(app.text("par").endsWith(u"1 draw made  ·  1 wrong call"));
        QVERIFY(app.groups().contains(u"needs") && app.text("playDetail").startsWith(u"The rack shows"));
        app.type("4 8 4 w");
        QCOMPARE(app.text("playStatus"), fillIn(u"You win, %1 over par"_s, 5 - parOf(Deal::numbered(12345).start())));
        QVERIFY(app.column("turns").first().endsWith(u"Wrong call"));
    }

    void aWinThatIsNotCalledCanBeThrownAway() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "12345");
        app.type(" 4 8 4 ");
        app.restart();
        QVERIFY(!app.shows("playAgain") && app.groups().isEmpty());
        app.type("2");
        QVERIFY(app.column("turns").last().contains(u"threw away a win"));
    }

    void aWinSavedWithNoCallsIsStillAWin() {
        MaJanDriver app;
        app.settings().set(setting::kDeal, u"12345:4:484"_s);
        app.open(MaJanDriver::Play);
        QVERIFY(app.text("playStatus").startsWith(u"You win"));
    }

    void aDoubleClickOnlyDraws() {
        MaJanDriver app(MaJanDriver::Play);
        app.doubleClick(app.find("drawTile"));
        QCOMPARE(app.rack().size(), kMaxTiles);
    }

    void theKeysOfANewGameDealOnAnyPage() {
        MaJanDriver app;
        app.press(Qt::Key_N, Qt::ControlModifier);
        const QString first = app.text("dealNumber");
        app.type(" ");
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.rack().size(), kFullHand);
        app.press(Qt::Key_1, Qt::ControlModifier);
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!first.isEmpty() && !app.shows("dealNumber"));
    }

    void aDealAndAnExploredHandKeepTheirOwnTiles() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "12344");
        app.open(MaJanDriver::Explore);
        app.type("1");
        app.paste("1112345678999m");
        app.open(MaJanDriver::Play);
        QVERIFY(app.text("dealNumber") == u"12344" && app.set() == TileSet::ZeroToNine);
        app.click("newDeal");
        app.click("undoPlay");
        app.open(MaJanDriver::Explore);
        QCOMPARE(app.text("verdict"), u"Ready: 9 different tiles win"_s);
        app.click("undoHand");
        QVERIFY(app.text("handField") == u"1" && app.set() == TileSet::ZeroToNine);
    }

    void tilesChosenOnAnotherPageReachADealThatIsNotUnderWay() {
        MaJanDriver app(MaJanDriver::Play);
        for (const TileSet chosen : {TileSet::OneToNine, TileSet::Full}) {
            app.open(MaJanDriver::Explore);
            app.chooseSet(chosen);
            app.open(MaJanDriver::Play);
            QCOMPARE(app.set(), TileSet::OneToNine);
            app.type(" ");
        }
    }

    void otherOptionsDealAnewAndUndoGoesBack() {
        MaJanDriver app(MaJanDriver::Play);
        app.enter("dealNumber", "12344");
        app.type(" ");
        app.chooseSet(majan::TileSet::OneToNine);
        QCOMPARE(Deal::numbered(app.text("dealNumber").toInt()).start().options, digitGame(true, false));
        app.click("undoPlay");
        QCOMPARE(app.text("dealNumber"), u"12344"_s);
        QCOMPARE(app.rack().size(), kMaxTiles);
        QVERIFY(app.set() == majan::TileSet::ZeroToNine);
    }
};

TABLEMATE_TEST(PlayTest)
#include "play_test.moc"
