#include "formats/hand_text.h"
#include "majan/distance.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QTimer>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

struct MaJanDriver : WindowDriver {
    MaJanDriver() { press(Qt::Key_2, Qt::ControlModifier); }

    void clickTile(int digit, const char* within) { click(("tile" + std::to_string(digit)).c_str(), within); }

    majan::DigitSet rackWaits() {
        return outlook(majan::Hand::of(readTiles(text("rack").section(u':', 1), {})), {}).waits();
    }

    void answer(majan::DigitSet digits) {
        for (const int digit : digits.list())
            clickTile(digit, "answerPad");
        click("check");
    }
};

} // namespace

class MaJanWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aHandByClicks() {
        MaJanDriver app;
        for (const int digit : {5, 5, 5, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4})
            app.clickTile(digit, "pad");
        QCOMPARE(app.text("handField"), u"1112233444555"_s);
        QCOMPARE(app.text("verdict"), u"Ready: 5 winning digits"_s);
        QCOMPARE(app.column("answers").size(), 11);
        QVERIFY(app.column("answers").contains(u"(111)(33)(444)(555)[22] Pair (shanpon)"));
        app.click("copyAll");
        QCOMPARE(QGuiApplication::clipboard()->text().count(u'['), 11);

        app.clickTile(2, "verdictCard");
        QCOMPARE(app.column("answers").size(), 1);
        app.clickRow("answers", 0);
        app.click("copyOne");
        QCOMPARE(QGuiApplication::clipboard()->text(), u"(111)(33)(444)(555)[22]"_s);
        QTRY_VERIFY(app.find("tile2", "rack").x() > app.find("tile5", "rack").x());

        app.clickTile(1, "rack");
        QCOMPARE(app.text("verdict"), u"Add 1 more tile"_s);
        app.click("undoHand");
        QCOMPARE(app.text("handField"), u"1112233444555"_s);
    }

    void keysAndTheFieldStayInStep() {
        MaJanDriver app;
        app.type("711111");
        QCOMPARE(app.text("padMessage"), u"All four 1s are in your hand. There is no fifth."_s);
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.text("handField"), u"1117"_s);
        app.press(Qt::Key_Escape);
        app.click("handField");
        app.type("1234 444 777 999");
        QVERIFY(app.column("answers").last().contains(u"exhausted: no 4 is left"));
        app.type("o");
        QVERIFY(app.text("verdictDetail").contains(u"\"o\" at character 17"));
        QVERIFY(app.column("answers").isEmpty());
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
        app.click("randomUnready");
        QVERIFY(app.text("verdict").startsWith(u"No wait"));
        for (int swaps = 0; swaps < 3 && app.text("verdict").startsWith(u"No wait"); ++swaps)
            app.clickRow("answers", 0);
        app.clickTile(app.rackWaits().list().at(0), "pad");
        QCOMPARE(app.text("verdict"), u"Finished. You win!"_s);
        QVERIFY(app.column("answers").first().endsWith(u"Finished"));
    }

    void aFourteenthTileRanksTheDiscards() {
        MaJanDriver app;
        app.type("11122334445559");
        QVERIFY(app.column("answers").contains(u"Discard 9. Ready. Waits on 1, 2, 3, 4, 6"));
        app.clickRow("answers", 0);
        QVERIFY(app.text("verdict").startsWith(u"Ready"));
    }

    void optionsExplainAndAreRemembered() {
        MaJanDriver app;
        app.type("0022446678899");
        app.click(app.find("sevenPairs"), QPoint(8, 10));
        QCOMPARE(app.column("answers"), QStringList{u"(00)(22)(44)(66)(88)(99)[7] Seventh pair (chiitoitsu)"_s});
        app.click(app.find("oneToNine"), QPoint(8, 10));
        QCOMPARE(app.text("verdict"), u"Tiles 1–9 have no 0"_s);
        QCOMPARE(app.text("handField"), u"0022446678899"_s);
        app.restart();
        QVERIFY(app.find("oneToNine").property("checked").toBool() &&
                app.find("sevenPairs").property("checked").toBool());
    }

    void theGalleryOpensNineGates() {
        MaJanDriver app;
        app.click("examples");
        app.clickRow("gallery", 0);
        QCOMPARE(app.text("verdict"), u"Ready: 10 winning digits"_s);
    }

    void browseFindsTheHandsThatWaitOnEverything() {
        MaJanDriver app;
        app.clickTab("maJanPages", 1);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("handCount"), u"264,220 hands"_s, 60'000);
        app.click("bar10");
        QTRY_COMPARE(app.text("handCount"), u"2 hands"_s);
        app.choose("order", 1);
        QTRY_COMPARE(app.column("hands"), (QStringList{u"1112345678999"_s, u"0001234567888"_s}));
        app.click("arrangementsField");
        app.type("x");
        QVERIFY(app.text("queryError").startsWith(u"Arrangements: \"x\""));
        app.press(Qt::Key_Backspace);
        app.type("10+\t00");
        QTRY_COMPARE(app.text("handCount"), u"1 hand"_s);
        app.clickRow("hands", 0);
        QCOMPARE(app.text("handField"), u"0001234567888"_s);
    }

    void practiceProvesMissesAndKeepsScores() {
        MaJanDriver app;
        app.clickTab("maJanPages", 2);
        app.choose("practiceSize", 3); // Short hands could repeat by chance.
        int right = 0;
        for (; app.rackWaits().empty(); ++right) {
            app.click("none");
            app.click("check");
        }
        const QString missed = app.text("rack");
        app.click("none");
        QVERIFY(app.text("practiceVerdict").startsWith(u"You missed"));
        QCOMPARE(app.column("proofs").size(), app.rackWaits().size());

        app.click("timedRound");
        for (int count = 0; count < 3; ++count)
            app.answer(app.rackWaits());
        QCOMPARE(app.text("rack"), missed);
        app.window().findChild<QTimer*>(u"roundTimer"_s)->setInterval(0);
        QTRY_COMPARE(app.text("practiceVerdict"), u"Time is up: 3 right."_s);
        app.restart();
        app.clickTab("maJanPages", 2);
        QCOMPARE(app.text("rack"), missed);
        QCOMPARE(app.text("practiceScores"), fillIn(u"Streak 3 (best %1)  ·  Accuracy %2%  ·  Best round 3"_s,
                                                    std::max(3, right), qRound(100.0 * (right + 3) / (right + 4))));
    }
};

QTEST_MAIN(MaJanWindowTest)
#include "ma_jan_test.moc"
