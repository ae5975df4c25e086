#include "engine/scorekeeper/wording/narration.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class ReportIntakeTest : public QObject {
    Q_OBJECT

    /// Ana and Ben enter their own rolls, on the phones a and b, and it is Cy's turn.
    static void withOwnRolls(ScorekeeperDriver& table) {
        table.type("00");
        table.scoring().introduce(u"a"_s, {u"Ana"_s, true});
        table.scoring().introduce(u"b"_s, {u"Ben"_s, true});
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void aTypistWhoLooksUpIsRefusedAndToldHowToTakeOver() {
        ScorekeeperDriver table(3);
        table.scoring().introduce(u"p"_s, {u"Ben"_s});
        table.tap("p", "\n 25 14");
        for (const char* keys : {"\b", "25", "0", "+", "*", "x", "/", ">"}) {
            table.type(keys);
            QCOMPARE(table.remark(), u"Not entered. Ben’s phone keeps score. Press Enter to take over."_s);
        }
        QVERIFY(table.input().half().isEmpty());
        table.type("\n");
        QCOMPARE(table.remark(), u"You keep score now, after Ana’s 2-5, Ana’s 1-4."_s);
        QCOMPARE(table.rolls(), "25 14");
        table.type("16");
        QCOMPARE(table.tap("p", "16"), u"The laptop keeps score. Take over first."_s);
        QCOMPARE(table.rolls(), "25 14 16");
    }

    void seatsRulesCorrectionsAndTheEndStayOpenOnTheLaptop() {
        ScorekeeperDriver table(4);
        table.tap("p", "\n 26");
        table.input().submit(SitOut{3});
        QCOMPARE(table.tap("p", "\b"), u"Only the laptop can change that."_s);
        QCOMPARE(table.report("", Fix{{.target = {1}, .move = Roll{{4, 6}}}}), QString());
        table.type(".\n");
        QVERIFY(table.game().state().ended && table.refusals.isEmpty());
        QCOMPARE(table.scoring().scorer(), u"p"_s);
    }

    void aDeviceThatDoesNotScoreMayUndoOnlyItsLastEntry() {
        ScorekeeperDriver table(3);
        table.type("26");
        table.tap("p", "\n 45");
        table.tap("q", "\n");
        table.type("\b");
        QCOMPARE(table.rolls(), "26 45");
        QCOMPARE(table.tap("p", "\b"), QString());
        QVERIFY(table.remark().endsWith(u"Undid Ben’s 4-5 (by phone)"));
        QCOMPARE(table.remark("q"), u"Undid Ben’s 4-5 (by phone)"_s);
        QVERIFY(!table.tap("p", "\b").isEmpty());
        table.type("\b");
        QCOMPARE(table.rolls(), "26");
    }

    void backspaceAfterRefusedDigitsUndoesNothing() {
        ScorekeeperDriver table(3);
        table.type("26 45");
        table.tap("p", "\n");
        table.type("16 \b\b");
        QCOMPARE(table.rolls(), "26 45");
        table.type("\b\b\b");
        QCOMPARE(table.rolls(), "26");
        QVERIFY(table.remark("p").endsWith(u"Undid Ben’s 4-5 (on the laptop)"));
    }

    void aPhoneThatLosesTheScoringIsNoLongerToldThatItHasIt() {
        ScorekeeperDriver table(3);
        table.tap("p", "\n");
        QCOMPARE(table.remark("p"), u"You keep score now."_s);
        table.tap("q", "\n");
        QCOMPARE(table.remark("p"), QString());
    }

    void scoringFollowsThoseWhoEnterTheirOwnRolls() {
        ScorekeeperDriver table(3);
        withOwnRolls(table);
        table.type("26");
        QCOMPARE(table.scoring().sentence(), u"Ana’s phone keeps score"_s);
        table.tap("a", "44 b");
        QVERIFY(!table.tap("a", "65").isEmpty());
        table.tap("b", "65");
        table.tap("a", "45");
        table.tap("b", "45");
        QCOMPARE(table.scoring().sentence(), u"The laptop keeps score"_s);
        QCOMPARE(table.rolls(), "0 0 26 44 65 45 45");
    }

    void aPhoneThatWakesInItsTurnDoesNotTakeIt() {
        ScorekeeperDriver table(3);
        table.scoring().introduce(u"a"_s, {u"Ana"_s, true});
        table.type("16");
        QCOMPARE(table.scoring().scorer(), kLaptop);
        table.tap("a", "\n 26");
        QCOMPARE(table.scoring().scorer(), kLaptop);
    }

    void anyoneCanTakeOverForOneTurn() {
        for (const bool isAwake : {true, false}) {
            ScorekeeperDriver table(3);
            withOwnRolls(table);
            table.type("26");
            table.tap("q", "\n 16");
            if (isAwake)
                table.scoring().introduce(u"a"_s, {u"Ana"_s, true});
            table.tap("q", "26");
            table.tap("b", "26");
            table.type("26");
            QCOMPARE(table.rolls(), "0 0 26 16 26 26 26");
            QCOMPARE(table.scoring().scorer(), isAwake ? u"a"_s : kLaptop);
        }
    }

    void ownRollsCarryOverToARematch() {
        ScorekeeperDriver table(3);
        withOwnRolls(table);
        table.type("26 .\n");
        table.report("a", Rematch{});
        QCOMPARE(table.scoring().sentence(), u"Ben’s phone keeps score"_s);
    }

    void aTakeOverKeepsTheTypistsWholeRollsAndNamesAHalfOne() {
        ScorekeeperDriver table(3, preset("Doubles bounce back"));
        table.type("4___5");
        table.tap("p", "\n");
        QCOMPARE(table.remark("p"), u"You keep score now, after Ana’s 4-5."_s);
        table.type("\n 22 /bc 2");
        table.tap("p", "\n");
        QVERIFY(table.remark().startsWith(u"A phone stepped in, so this was dropped: 2."));
        table.tap("p", "25");
        table.type("5______________");
        QCOMPARE(table.rolls(), "45 22 25");
    }

    void aPhonesPickPlaysTheWaitingDice() {
        ScorekeeperDriver table(3);
        table.type("44 26");
        table.tap("p", "\n c");
        QCOMPARE(table.points(), "0 0 8");
    }

    void aPhonesEntriesAndFixesKeepTheirMark() {
        ScorekeeperDriver table(3);
        table.tap("p", "\n 45");
        table.report("p", Fix{{.target = {1}, .move = Roll{{4, 6}}}});
        for (int run = 0; run < 2; ++run) {
            const Timeline& timeline = table.game().timeline();
            for (int index = 0; index < timeline.size(); ++index)
                QVERIFY(Narrator(timeline.state()).title(timeline[index]).contains(u"(by phone)"));
            table.restart();
        }
    }
};

TABLEMATE_TEST(ReportIntakeTest)
#include "report_intake_test.moc"
