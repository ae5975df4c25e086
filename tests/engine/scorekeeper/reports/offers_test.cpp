#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Catching up with the table.
class OffersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void aDieThatWasLeftOverIsCompletedInItsPlace() {
        ScorekeeperDriver table(3);
        table.type("4___25___16___");
        QCOMPARE(table.choices(), u"4-1 4-2 4-3 4-4 4-5 4-6"_s.split(u' '));
        table.accept("", 5);
        QCOMPARE(table.rolls(), "46 25 16");
        QCOMPARE(table.points(), pointsOf(played(3, "46 25 16")));
        QCOMPARE(table.choices(), QStringList());
        table.restart();
        table.type("\b");
        QCOMPARE(table.rolls(), "25 16");
    }

    void missedDoublesAskForTheirPick() {
        ScorekeeperDriver table(3);
        table.type("4___c___26___");
        table.accept("", 3);
        QCOMPARE(table.choices(), u"Ana Ben Cy"_s.split(u' '));
        table.type("22");
        QCOMPARE(table.choices(), QStringList()); // Another pick is due, and only that may be asked for.
        table.type("\b");
        table.restart();
        table.accept("", 2);
        QCOMPARE(table.points(), pointsOf(played(3, "44 C 26")));
    }

    void aDieLeftOverAmongWaitingRollsGoesInItsPlace() {
        for (const bool picksFirst : {false, true}) {
            ScorekeeperDriver table(3);
            table.type("44 65 ___4___25___");
            table.type(picksFirst ? "b" : "");
            table.accept("", 5);
            table.type(picksFirst ? "" : "b");
            QCOMPARE(table.rolls(), "44 65 46 25");
        }
    }

    void aFixIntoDoublesOffersToSplit() {
        ScorekeeperDriver table(3, preset("Doubles bounce back"));
        table.tap("p", "\n 26 61");
        table.report("p", Fix{{.target = {1}, .scope = Scope::Onwards, .move = Roll{{2, 2}}}, true});
        QCOMPARE(table.choices("p").last(), u"Split"_s);
        table.accept("p", static_cast<int>(table.choices("p").size()) - 1);
        table.accept("p", static_cast<int>(table.choices("p").indexOf(u"Ben"_s)));
        table.accept("p", static_cast<int>(table.choices("p").indexOf(u"Cy"_s)));
        QCOMPARE(table.points(), "0 6 1");
    }

    void aQuestionStaysThroughTimePlayAndARestartUntilItIsDismissed() {
        ScorekeeperDriver table(3);
        table.type("4___25_");
        table.clock().advance(60 * kMinute);
        table.type("16___26");
        table.restart();
        QCOMPARE(table.question(), u"Was a roll with a 4 missed?"_s);
        table.type("\x1B");
        table.restart();
        QCOMPARE(table.choices(), QStringList());
        table.accept("", 0);
        QCOMPARE(table.rolls(), "25 16 26");
    }

    void questionsAreAskedOneAtATime() {
        ScorekeeperDriver table(3);
        table.type("14___14___14___4___25___6___16___5___");
        QCOMPARE(table.remark(), u"Only one die so far: 5. What was the other?"_s);
        QCOMPARE(table.question(), QString());
        table.type("6____");
        QCOMPARE(table.question(), u"Was a roll with a 6 missed?"_s);
        table.accept("", 1);
        QCOMPARE(table.question(), u"Was a roll with a 4 missed?"_s);
        table.accept("", 4);
        QCOMPARE(table.rolls(), "14 14 14 45 25 62 16 56");
    }

    void digitsAreDiceEvenAfterEnterWithAQuestionOpen() {
        ScorekeeperDriver table(3);
        table.type("4___25___\n16");
        QCOMPARE(table.rolls(), "25 16");
    }

    void aQuestionThatNoLongerFitsIsDroppedAloud() {
        ScorekeeperDriver table(3);
        table.tap("p", "\n 26 16");
        table.report("p", Fix{{.target = {1}, .move = Roll{{5, 6}}}});
        table.tap("p", "45");
        QCOMPARE(table.question("p"), u"Which is true at the table?"_s);
        QCOMPARE(table.question(), QString());
        table.type("\n \b\b\b");
        QCOMPARE(table.question("p"), QString());
        QCOMPARE(table.remark("p"), u"Your unfinished fix no longer fits the game, and was dropped."_s);
        QVERIFY(table.game().questions().empty());
    }

    void theLongestSilenceIsTheLikeliestPlaceForABlankRoll() {
        ScorekeeperDriver table(4);
        table.type("16___ 56_________ 16___ 56___ *b");
        QCOMPARE(table.choices(), (QStringList{u"Before Ben’s 1-6: Ana +1, Ben −1, Cy +1, Dev −1"_s,
                                               u"Before Ben’s 5-6: Ben −1, Cy +1"_s,
                                               u"Before Ben’s 5-6: Ana +1, Ben −2, Cy +2, Dev −1"_s}));
        table.accept("", 0);
        QCOMPARE(table.points(), pointsOf(played(4, "16 56 0 16 56")));
        QCOMPARE(table.headline().prompt, u"Ben rolls"_s);
    }

    void aMissedBlankRollCanStillBePlacedAfterMoreRolls() {
        ScorekeeperDriver table(4);
        table.type("16 *b 16");
        QCOMPARE(table.points(), "1 0 0 1");
        table.accept("", 0);
        QCOMPARE(table.points(), pointsOf(played(4, "0 16 16")));
    }

    void nothingIsOfferedWhereNoPointsDependOnIt() {
        ScorekeeperDriver table(4);
        table.type("26 14 *c");
        QCOMPARE(table.choices(), QStringList());
    }

    void severalBlankRollsAreOneEntry() {
        ScorekeeperDriver table(5);
        table.type("16 *c");
        table.accept("", 0);
        table.restart();
        QCOMPARE(table.rolls(), "0 0 16");
        table.type("\b");
        QCOMPARE(table.rolls(), "16");
    }

    void roundsSurviveAMissedBlankRoll() {
        for (const bool answers : {false, true}) {
            ScorekeeperDriver table(3);
            table.submit(SetGoal{{Goal::Unit::Rounds, 2}});
            table.type("16 *b");
            if (answers)
                table.accept("", 0);
            table.type("26 26 26 26");
            QCOMPARE(table.headline().prompt, u"Last turn: Cy rolls"_s);
            table.type("26");
            QVERIFY(table.game().state().ended);
        }
    }

    void aFixShowsBothOutcomesOnlyWhereTheyDiffer() {
        ScorekeeperDriver table(3);
        table.type("26 16");
        const auto fixFirstRoll = [&table](Dice dice) { table.report("p", Fix{{.target = {1}, .move = Roll{dice}}}); };
        table.tap("p", "\n");
        fixFirstRoll({4, 6});
        QCOMPARE(table.rolls(), "46 16");
        fixFirstRoll({5, 6});
        QCOMPARE(table.choices("p"),
                 (QStringList{u"Only this changes: Ben +1. Next: Ben rolls."_s,
                              u"Later rolls change too: Ana −1, Ben +1, Cy +1. Next: Ana rolls."_s}));
        table.accept("p", 1);
        QCOMPARE(table.points(), pointsOf(played(3, "56 16")));
    }
};

TABLEMATE_TEST(OffersTest)
#include "offers_test.moc"
