#include "tests/support/ma_jan_driver.h"
#include "tests/support/painted_texts.h"
#include "tests/support/test_registry.h"
#include "ui/majan/explore/odds_strip.h"
#include "ui/majan/wording.h"

#include <QClipboard>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aHandByClicks() {
        MaJanDriver app;
        QVERIFY(app.shows("winningHand"));
        for (const int digit : {5, 5, 5, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4})
            app.clickTile(digit, "pad");
        QVERIFY(!app.shows("winningHand"));
        QCOMPARE(app.text("handField"), u"1112233444555"_s);
        QCOMPARE(app.text("verdict"), u"Ready: 1, 2, 3, 4 or 6 wins"_s);
        QCOMPARE(app.column("answers").size(), 11);
        QVERIFY(app.column("answers").contains(u"(111)(33)(444)(555)[22] Needs a third alike"));
        app.click("copyAll");
        QCOMPARE(QGuiApplication::clipboard()->text().count(u'['), 11);

        app.clickRow("answers", 4);
        app.click("copyOne");
        QCOMPARE(QGuiApplication::clipboard()->text(), u"(111)(33)(444)(555)[22]"_s);
        QTRY_VERIFY(app.find("tile2", "rack").x() > app.find("tile5", "rack").x());

        app.clickTile(1, "rack");
        QCOMPARE(app.text("verdict"), u"12 of 13 tiles"_s);
        app.click("undoHand");
        QCOMPARE(app.text("handField"), u"1112233444555"_s);
    }

    void everyRowShowsItsNotationAtEverySize() {
        MaJanDriver app;
        for (const QSize size : {QSize(900, 480), QSize(1024, 640), QSize(1366, 700), QSize(1920, 1080)}) {
            app.window().resize(size);
            app.paste("1122233344777");
            QVERIFY(paintedTexts(app.find("answers")).contains(app.column("answers").first().section(u' ', 0, 0)));
            app.window().showHand(readHand(u"1122446678899"));
            app.tick("sevenPairs");
            QVERIFY(paintedTexts(app.find("answers")).contains(u"(11)(22)(44)(66)(88)(99)[7]"));
            app.tick("sevenPairs");
        }
    }

    void keysAndTheFieldStayInStep() {
        MaJanDriver app;
        app.type("711111");
        QCOMPARE(app.text("padMessage"), u"You hold every 1. There is no fifth."_s);
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.text("handField"), u"1117"_s);
        app.press(Qt::Key_Escape);
        app.click("handField");
        app.type("1234 444 777 999");
        QVERIFY(app.column("answers").last().contains(u"but no 4 is left"));
        app.type("o");
        QVERIFY(app.text("verdictDetail").contains(u"\"o\" at character 17"));
        QVERIFY(app.column("answers").isEmpty());
        QVERIFY(!app.shows("chance"));
        app.click("undoHand");
        QCOMPARE(app.text("handField"), QString());
    }

    void eachTabHasItsOwnKeysAndHistory() {
        WindowDriver app(2);
        app.type("14");
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.type("16");
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("handField"), u"1"_s);
        app.press(Qt::Key_1, Qt::ControlModifier);
        app.press(Qt::Key_Space);
        app.type("14");
        QCOMPARE(app.standings(), u"Ana 2, Ben 2"_s);
    }

    void fromUnreadyToFinishedByClicks() {
        MaJanDriver app;
        app.type("0013355778899");
        QVERIFY(app.text("verdict").startsWith(u"Not ready"));
        for (int swaps = 0; swaps < 4 && app.text("verdict").startsWith(u"Not ready"); ++swaps)
            app.clickRow("answers", 0);
        const int wait = outlook(readHand(app.text("handField")).position({})).waits().list().at(0);
        for (int clicks = 0; clicks < 2; ++clicks)
            app.clickTile(wait, "pad");
        QCOMPARE(app.text("verdict"), u"Finished. You win!"_s);
        QVERIFY(app.column("answers").first().endsWith(u"Finished"));
    }

    void aDiscardIsShownBesideTheBestOne() {
        MaJanDriver app;
        app.chooseSet(majan::TileSet::OneToNine);
        app.tick("sevenPairs");
        app.type("23334455666679");
        app.choose("draws", 1);
        QCOMPARE(app.text("verdict"), u"Discard the 3"_s);
        QCOMPARE(app.text("chance"), u"80.7%"_s);
        QVERIFY(app.column("answers").first().startsWith(u"Discard 3: 80.7%. Best"));
        const int row = static_cast<int>(app.column("answers").indexOf(QRegularExpression(u"Discard 2.*"_s)));
        app.clickRow("answers", row);
        const QString why = app.find("comparison").accessibleDescription();
        QVERIFY2(why.startsWith(u"Best: discard 3. 80.7%") && why.contains(u"Worse: discard 2. 44.6%"),
                 qPrintable(why));
        QCOMPARE(app.rack().size(), majan::kMaxTiles);
        app.click("makeDiscard");
        QVERIFY(app.text("handField").endsWith(u"discarded 2"));
    }

    void aDiscardIsSeenButATileTakenBackIsNot() {
        MaJanDriver app;
        app.type("11122334445569");
        app.clickTile(9, "rack");
        QCOMPARE(app.text("handField"), u"1112233444556"_s);
        app.type("9");
        app.clickTile(6, "rack");
        QCOMPARE(app.text("handField"), u"1112233444559 discarded 6"_s);
        QCOMPARE(app.find("tile6", "pad").accessibleName(), u"Tile 6, 3 left"_s);
        QCOMPARE(app.text("discarded"), u"Discarded: 6"_s);
        app.clickTile(6, "discarded");
        QVERIFY(!app.shows("discarded"));
    }

    void onlyRealTilesHaveFuritenAndNamedShapes() {
        MaJanDriver app;
        app.enter("handField", "2345 discarded 5");
        QCOMPARE(app.text("verdictDetail"), u"Copies left: 5, among the 35 unseen tiles."_s);
        app.enter("handField", "2345m discarded 5m");
        QVERIFY(app.text("verdictDetail").endsWith(u"You discarded 5m, which would finish it (furiten)."));
        app.enter("handField", "3334555789m");
        QVERIFY(app.text("verdictDetail").endsWith(u"Mahjong calls this shape tatsumaki."));
    }

    void seenTilesCountEverywhere() {
        MaJanDriver app;
        app.type("2345");
        app.click("shortAnswer");
        app.choose("draws", 0);
        QCOMPARE(app.text("chance"), u"16.7%"_s);
        app.type("x22");
        app.press(Qt::Key_Escape);
        app.click(app.find("tile2", "pad"), {}, Qt::RightButton);
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {5, 5}, {5, 5});
        if (app.text("seen") == u"Seen: 2 2") // Qt Test's clicks make no such event on every version.
            QCoreApplication::sendEvent(&app.find("tile2", "pad"), &menuKey);
        QCOMPARE(app.text("handField"), u"2345 seen 222"_s);
        QCOMPARE(app.text("verdict"), u"Ready: 5 wins"_s);
        QCOMPARE(app.text("verdictDetail"),
                 u"Copies left: 3, among the 33 unseen tiles. 2 would fit, but none is left."_s);
        QCOMPARE(app.text("chance"), u"9.1%"_s);
        QVERIFY(app.column("answers").last().contains(u"but no 2 is left"));
        app.type("2");
        QCOMPARE(app.text("padMessage"), u"Every 2 is held or seen. There is no fifth."_s);

        app.click("markSeen");
        for (int copy = 0; copy < 3; ++copy)
            app.clickTile(5, "pad");
        QCOMPARE(app.text("verdict"), u"No tile can win"_s);
        QCOMPARE(app.text("chance"), u"0%"_s);
        app.press(Qt::Key_Backspace);
        app.clickTile(2, "seen");
        app.restart();
        QCOMPARE(app.text("handField"), u"2345 seen 2255"_s);
        app.click("shortAnswer");
        QCOMPARE(app.find("draws").property("currentText").toString(), u"within 1 draw"_s);
        const auto& tabs = app.find<QTabBar>("answerTabs");
        QVERIFY(tabs.tabRect(0).width() > tabs.fontMetrics().horizontalAdvance(tabs.tabText(0)));
    }

    void noSwapThrowsAwayAWin() {
        MaJanDriver app;
        app.type("1112233444555");
        app.clickTab("answerTabs", 1);
        for (const QString& swap : app.column("answers"))
            QVERIFY2(!u"12346"_s.contains(swap.at(5)), qPrintable(swap));
        app.enter("handField", "0013355778899");
        QSet<QChar> draws;
        for (const QString& swap : app.column("answers"))
            draws << swap.at(5);
        QVERIFY(draws.size() > 1);
        QCOMPARE(draws.size(), app.column("answers").size());
    }

    void aLongSumLeavesTheWindowFreeAndTypingCancelsIt() {
        MaJanDriver app;
        app.type("0013355778899");
        app.choose("draws", 5);
        app.type("4");
        QTRY_VERIFY_WITH_TIMEOUT(!app.column("answers").isEmpty(), 60'000);
        const majan::Position position{app.rack()};
        QCOMPARE(app.text("chance"), ui::chanceText(rankedDiscards(position, {6}).front().chance));
        QVERIFY(app.column("answers").first().startsWith(u"Discard"));

        // The sums run one after the other, so a stale result would be the first to show.
        app.choose("draws", 4);
        app.choose("draws", 3);
        QSignalSpy results(app.find<QAbstractItemView>("answers").model(), &QAbstractItemModel::modelReset);
        QVERIFY(!app.column("answers").isEmpty() || results.wait(60'000));
        QCOMPARE(app.text("chance"), ui::chanceText(rankedDiscards(position, {4}).front().chance));
    }

    void onlyWhatIsCertainIsShownAsCertain() {
        QCOMPARE(ui::percentText(1), u"100%"_s);
        QCOMPARE(ui::percentText(0.99996), u">99.9%"_s);
        QCOMPARE(ui::percentText(0.0037), u"0.37%"_s);
        QCOMPARE(ui::percentText(0.000004), u"<0.001%"_s);
        QCOMPARE(ui::percentText(0), u"0%"_s);
        QCOMPARE(ui::chanceText({0.2875, 0.003}), u"≈29%"_s);
        QCOMPARE(ui::chanceText({0.999, 0.0001}), u"≈99%"_s);
    }

    void whatIsWrittenSetsTheTiles() {
        MaJanDriver app;
        app.chooseSet(majan::TileSet::OneToNine);
        app.enter("handField", "1112345[6666][999] seen 1");
        QCOMPARE(app.set(), majan::TileSet::OneToNine);
        QVERIFY(app.groups().endsWith(u"Called: 6 6 6 6, 9 9 9"));
        QCOMPARE(app.text("verdict"), u"Ready: 2, 3 or 5 wins"_s);
        QVERIFY(app.all("tile0", "pad").isEmpty());

        app.click("examples");
        app.clickRow("gallery", static_cast<int>(app.column("gallery").size()) - 1);
        QCOMPARE(app.set(), majan::TileSet::ZeroToNine);
        QCOMPARE(app.text("verdict"), u"Ready: 10 different tiles win"_s);
    }

    void optionsExplainAndAreRemembered() {
        MaJanDriver app;
        app.type("0022446678899");
        app.tick("sevenPairs");
        QCOMPARE(app.column("answers"), QStringList{u"(00)(22)(44)(66)(88)(99)[7] Needs a seventh pair"_s});
        app.chooseSet(majan::TileSet::OneToNine);
        QCOMPARE(app.text("verdict"), u"These tiles have no 0"_s);
        app.restart();
        QVERIFY(app.set() == majan::TileSet::OneToNine && app.isTicked("sevenPairs"));
        QCOMPARE(app.text("handField"), u"0022446678899"_s);
    }

    void thePadAndTheRackAreOneTabStopEach() {
        MaJanDriver app;
        app.type("1112233444555");
        QStringList stops;
        while (!app.find("answers").hasFocus() && stops.size() < 50) {
            app.press(Qt::Key_Tab);
            stops << app.window().focusWidget()->parentWidget()->objectName();
        }
        QCOMPARE(stops.count(u"pad"_s), 1);
        QCOMPARE(stops.count(u"rack"_s), 1);
        QVERIFY2(stops.size() <= 14, qPrintable(stops.join(u' ')));

        while (app.window().focusWidget()->parentWidget()->objectName() != u"pad")
            app.press(Qt::Key_Tab, Qt::ShiftModifier);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("handField"), u"1112233444555 9"_s);
    }

    void everyFaceOfEveryTileIsItsOwnAndIsRemembered() {
        MaJanDriver app;
        QList<QImage> seen;
        for (const char* item : {"vid", "vio", "vib", "vic"}) {
            app.goThroughMenus(item);
            for (const QWidget* tile : app.find("pad").findChildren<QWidget*>(QRegularExpression(u"^tile.$"_s))) {
                const QImage face = app.find("pad").grab(tile->geometry()).toImage();
                QVERIFY(!seen.contains(face));
                seen << face;
            }
        }
        app.restart();
        QCOMPARE(app.settings().get(setting::kTileFaces), TileFaces::Characters);
    }

    void aChangeOfFacesRepaintsTheList() {
        struct PaintCount : QObject {
            int paints = 0;
            bool eventFilter(QObject*, QEvent* event) override {
                paints += event->type() == QEvent::Paint ? 1 : 0;
                return false;
            }
        } count;
        MaJanDriver app;
        app.type("1112233444555");
        app.find<QAbstractItemView>("answers").viewport()->installEventFilter(&count);
        app.settings().set(setting::kTileFaces, TileFaces::Digits);
        app.window().applySettings();
        QTRY_VERIFY(count.paints > 0);
    }

    void seenTilesLeaveThePadItsSize() {
        MaJanDriver app;
        app.window().resize(900, 480);
        app.type("1112233444555");
        const QSize size = app.find("tile0", "pad").size();
        app.type("x6789");
        QCOMPARE(app.find("tile0", "pad").size(), size);
        QVERIFY(size.height() >= 64);
    }

    void thePadsTilesAreOneSize() {
        MaJanDriver app;
        for (const int width : {1024, 1101, 1366}) {
            app.window().resize(width, 700);
            QCoreApplication::processEvents();
            for (int digit = 1; digit < majan::kDigits; ++digit)
                QCOMPARE(app.find(("tile" + std::to_string(digit)).c_str(), "pad").size(),
                         app.find("tile0", "pad").size());
        }
    }
};

TABLEMATE_TEST(ExploreTest)
#include "explore_test.moc"
