#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class ThreeManTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aGameByKeyboard() {
        WindowDriver app;
        app.type("Ana\nBen\nCy\n\n");
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
        app.type("1421a25455");
        QCOMPARE(app.text("padStep"), u"Second die"_s);
        app.type("5C32");
        QCOMPARE(app.standings(), u"Ana 1, Ben 1, Cy 7"_s);
        QCOMPARE(app.column("log").first(), u"Roll 6, 3 and 2: Cy, picked by Ben. Roll for points: Cy +5."_s);
        app.finishGame();
        QCOMPARE(app.text("prompt"), u"Ana wins with 1 point"_s);
        QCOMPARE(app.text("story"),
                 u"Ana and Ben tied. With no roll-off, Ana wins by the earlier seat. Most points: Cy, with 7."_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("prompt"), u"Ben rolls"_s);
    }

    void aGameByMouse() {
        WindowDriver app(3);
        for (const char* name : {"die3", "die3", "seat1", "seat2"})
            app.click(name);
        QCOMPARE(app.text("prompt"), u"Cy rolls for points"_s);
        for (const char* name : {"die6", "die2", "die3", "die4"})
            app.click(name);
        QCOMPARE(app.standings(), u"Ana 0, Ben 1, Cy 9"_s);
        QCOMPARE(app.text("story"), u"Three: Ben, the 3-man, +1. Seven: Cy, on Ana’s left, +1."_s);
        app.click("undo");
        app.click("rollForMe");
        app.press(Qt::Key_Space);
        QCOMPARE(app.column("log").size(), 4);
        QVERIFY(app.column("log").first().contains(u"rolled by the app"));
    }

    void blankAndRepeatedNamesAreToldApart() {
        WindowDriver app;
        app.type("Al\n\nal");
        app.click("start");
        QCOMPARE(app.standings(), u"Al 0, Player 2 0, al (2) 0"_s);
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.click("clearSeats");
        app.click("knownName");
        QCOMPARE(app.text("name"), u"Al"_s);
        app.type(QByteArray(41, 'x').constData());
        QVERIFY(app.text("setupError").contains(u"40 characters"));
        QVERIFY(!app.find("start").isEnabled());
    }

    void namesShowAsTyped() {
        WindowDriver app;
        app.window().startGame({.people = seatPeople({u"<b>%2 & %1"_s, u"李 🎲"_s})});
        app.type("16");
        QCOMPARE(app.text("prompt"), u"<b>%2 & %1 rolls again"_s);
        QCOMPARE(app.text("story"), u"Seven: 李 🎲, on <b>%2 & %1’s left, +1."_s);
        QVERIFY(app.find("seat0").toolTip().contains(u"&lt;b&gt;%2 &amp; %1"));
    }

    void aHeldKeyCountsOnce() {
        WindowDriver app(2);
        QWindow* window = app.window().windowHandle();
        QTest::keyPress(window, Qt::Key_4, Qt::KeypadModifier);
        QTest::simulateEvent(app.window().focusWidget(), true, Qt::Key_4, {}, u"4"_s, true);
        QTest::simulateEvent(app.window().focusWidget(), true, Qt::Key_R, Qt::ControlModifier, {}, true);
        QTest::keyRelease(window, Qt::Key_4, Qt::KeypadModifier);
        QVERIFY(app.column("log").isEmpty());
        app.press(Qt::Key_4, Qt::ShiftModifier);
        QCOMPARE(app.text("prompt"), u"Ana picks who rolls for points"_s);
    }

    void aDieNeverAnswersAPick() {
        WindowDriver app(3);
        app.type("2212");
        QCOMPARE(app.column("log").size(), 1);
        QVERIFY(app.text("story").startsWith(u"Pick first"));
    }

    void diceThatAreClickedBeforeThePickWaitForIt() {
        WindowDriver app(3);
        for (const char* name : {"die2", "die2", "die1", "die6"})
            app.click(name);
        QVERIFY(app.text("story").startsWith(u"Pick first"));
        app.click("seat1");
        QCOMPARE(app.standings(), u"Ana 0, Cy 0, Ben 7"_s);
    }

    void aLoneDieWaitsUntilItIsDroppedVisibly() {
        WindowDriver app(2);
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Backspace}) {
            app.type("5");
            app.press(key);
            QVERIFY(app.text("story").startsWith(u"Dropped 5"));
        }
        app.type("6");
        app.clock().advance(60 * kMinute);
        QCOMPARE(app.text("padStep"), u"Second die"_s);
        QVERIFY(app.text("story").startsWith(u"Only one die so far: 6."));
        app.type("14");
        app.clock().advance(2'000);
        QVERIFY(app.text("story").startsWith(u"A lone 6 was left over"));
        QCOMPARE(app.standings(), u"Ana 1, Ben 1"_s);
    }

    void reopeningKeepsThePickAndTheUndoHistory() {
        WindowDriver app(3);
        app.type("1455b");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.restart();
        QCOMPARE(app.text("prompt"), u"Ana picks who rolls for points"_s);
        app.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.text("prompt"), u"Ben rolls for points"_s);
        for (int count = 0; count < 3; ++count)
            app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 0"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.standings(), u"Ana 1, Ben 1, Cy 1"_s);
    }

    void theScoreSheetAndTheRuleCard() {
        WindowDriver app(2);
        app.clickTab("details", 1);
        app.type("141626");
        QCOMPARE(app.column("scoreSheet", 3), (QStringList{u"2"_s, u"2"_s, u"1"_s}));
        app.clickTab("details", 3);
        QVERIFY(app.shows("ruleCard"));
    }

    void aScenarioNeverTouchesTheGame() {
        WindowDriver app(2);
        app.type("14");
        const QByteArray saved = readFile(app.gameFiles().first());
        app.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        app.type("1 7");
        app.click("playScenario");
        QVERIFY(app.text("rolls1Error").contains(u"value 2 is 7"));
        QVERIFY(app.text("NError").contains(u"one number"));

        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(readFile(QString::fromUtf8(SAMPLES_DIR "/scenario.txt"))));
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.find<QPlainTextEdit>("N").toPlainText(), u"3"_s);
        app.click("playScenario");
        QCOMPARE(app.text("watching"), u"Scenario, not saved"_s);
        QTRY_VERIFY(!app.column("log").isEmpty());
        app.click("toEnd");
        QCOMPARE(app.text("prompt"), u"Player 1 wins with 2 points"_s);
        app.click("stepBack");
        app.type("16");
        app.click("stepForward");
        QCOMPARE(app.standings(), u"Player 1 2, Player 0 3, Player 2 8"_s);
        app.click("leave");
        QCOMPARE(app.standings(), u"Ana 1, Ben 1"_s);
        QCOMPARE(app.gameFiles().size(), 1);
        QCOMPARE(readFile(app.gameFiles().first()), saved);
    }

    void doublesAreSplitAndBounce() {
        WindowDriver app(3, preset("Doubles bounce back"));
        app.type("22/bc");
        QCOMPARE(app.text("prompt"), u"Ben and Cy roll a die each"_s);
        app.type("55");
        QCOMPARE(app.text("prompt"), u"Ana rolls for double points"_s);
        app.type("12");
        QCOMPARE(app.text("story"), u"Roll for points: Ana +6, twice the total."_s);
    }

    void replayLeavesTheGameAlone() {
        WindowDriver app(2);
        app.type("141414");
        QVERIFY(!app.shows("scrubber"));
        app.replay();
        app.click(app.find("scrubber"), QPoint(2, 8));
        QCOMPARE(app.standings(), u"Ana 0, Ben 0"_s);
        app.press(Qt::Key_Right);
        app.type("16");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.standings(), u"Ana 1, Ben 1"_s);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.standings(), u"Ana 3, Ben 3"_s);
    }
};

TABLEMATE_TEST(ThreeManTest)
#include "three_man_test.moc"
