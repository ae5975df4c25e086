#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/wording/narration.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_list.h"

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class ReportIntakeTest : public QObject {
    Q_OBJECT

    /// Ana has rolled doubles, and has split them between Ben and Cy.
    static void split(ScorekeeperDriver& table) { table.type("22 /bc ______"); }

    static void tapAs(ScorekeeperDriver& table, PlayerId player, int face) {
        table.intake().takeDie({toText(player), table.clock().now()}, face, player);
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void diceArePairedByRhythm_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("rolls");
        QTest::addColumn<QStringList>("warnings");
        const auto row = [](const char* name, const char* keys, const char* rolls, const QStringList& warnings = {}) {
            QTest::newRow(name) << QByteArray(keys) << QByteArray(rolls) << warnings;
        };
        const QStringList leftOver{u"A lone 4 was left over."_s};
        row("an ordinary roll counts at once", "4_5", "45");
        row("so does a burst", "45 56 61 16", "45 56 61 16");
        row("a hesitation", "4___5_", "45");
        row("a long one", "4_________5_", "45");
        row("a hesitation, and the next roll on its heels", "4___5 16_", "45 16");
        row("a hesitation, and a pick on its heels", "4___4 b 12", "44 12");
        row("a missed key", "4___25___16", "25 16", leftOver);
        row("a missed key before a burst", "4___25 16_", "25 16", leftOver);
        row("a missed key before a blank roll", "4___0", "0", leftOver);
        row("a missed key at the end", "4__________", "", leftOver);
        row("a doubled key", "255___16", "25 16");
        row("a doubled key just before the next roll", "255_16_", "25 16");
    }

    void diceArePairedByRhythm() {
        QFETCH(const QByteArray, keys);
        ScorekeeperDriver table(3);
        table.type(keys.constData());
        QTEST(table.rolls(), "rolls");
        QTEST(table.refusals, "warnings");
    }

    void aLoneDieIsCalledForOnItsOwnDevice() {
        ScorekeeperDriver table(3);
        table.tap("p", "4_");
        QCOMPARE(table.remark("p"), QString());
        table.tap("p", "_______");
        QCOMPARE(table.remark("p"), u"Only one die so far: 4. What was the other?"_s);
        QVERIFY(table.remark().isEmpty() && table.input().half().isEmpty());
        table.tap("p", "5_");
        QCOMPARE(table.rolls(), "45");
        QCOMPARE(table.remark("p"), QString());
    }

    void threeReportsMakeOneRoll() {
        ScorekeeperDriver table(3);
        table.tap("p", "61_");
        table.tap("q", "16_");
        table.type("61");
        QCOMPARE(table.rolls(), "61");
        QCOMPARE(table.remark(), u"Counted already: Ana’s 6-1"_s);
        QCOMPARE(table.remark("q"), table.remark());
        QCOMPARE(table.refusals, QStringList());
        table.type("\n");
        QCOMPARE(table.rolls(), "61 61");
        QCOMPARE(table.choices("q"), QStringList());
    }

    void oneDeviceCanReportTheSameFacesTwice() {
        ScorekeeperDriver table(3);
        table.tap("p", "61___61");
        table.type("61");
        QCOMPARE(table.rolls(), "61 61");
    }

    void aCopyThatMayBeAnotherRollIsAWarning() {
        ScorekeeperDriver table(3);
        table.tap("p", "61____");
        table.type("61");
        QCOMPARE(table.refusals, QStringList{u"Counted already: Ana’s 6-1"_s});
        table.tap("q", "__61");
        QCOMPARE(table.rolls(), "61 61");
    }

    void aCopyOfDoublesNeverBecomesTheRollForPoints() {
        for (const char* keys : {"_44", "____________44"}) {
            ScorekeeperDriver table(3);
            table.tap("p", "44");
            table.type(keys);
            QCOMPARE(table.remark(), u"Counted already: Ana’s 4-4"_s);
            table.type("\n\n"); // Which chooses a seat, as on a keypad.
            QCOMPARE(table.headline().prompt, u"Ben rolls for points"_s);
            QCOMPARE(table.rolls(), "44");
        }
    }

    void doublesCanBeCountedAfterAll() {
        ScorekeeperDriver table(3);
        table.tap("p", "44");
        table.type("44 = c");
        QCOMPARE(table.points(), "0 0 8");
    }

    void aTypistWhoIsOvertakenStaysInStep() {
        for (const char* rest : {"5___16", "____16_", "____________16"}) {
            ScorekeeperDriver table(3);
            table.type("4");
            table.tap("p", "45");
            table.type(rest);
            QCOMPARE(table.rolls(), "45 16");
            QCOMPARE(table.refusals, QStringList());
        }
    }

    void aBlankRollIsTheSameWithOrWithoutItsFaces() {
        ScorekeeperDriver table(3);
        table.tap("p", "0");
        table.type("26______45");
        table.tap("p", "0");
        QCOMPARE(table.rolls(), "0 45");
        QCOMPARE(table.refusals, QStringList());
    }

    void differentFacesForOneRollAreSaidToBoth() {
        ScorekeeperDriver table(3);
        table.tap("p", "45_");
        table.type("56");
        QCOMPARE(table.rolls(), "45");
        QCOMPARE(table.remark(), u"Someone has just entered Ana’s 4-5, and you entered 5-6."_s);
        QCOMPARE(table.remark("p"), u"You entered Ana’s 4-5, and someone else entered 5-6."_s);
        table.type("\n1");
        QCOMPARE(table.rolls(), "56");
        QCOMPARE(table.headline().prompt, u"Ana rolls"_s);
    }

    void aSecondPickDoesNotAnswerTheNextQuestion() {
        ScorekeeperDriver table(3);
        table.type("33___b_");
        table.tap("p", "b");
        table.tap("q", "c");
        QCOMPARE(table.headline().prompt, u"Ana picks who rolls for points"_s);
        table.accept("q", 0);
        QCOMPARE(table.game().state().turn.threeMan, 2);
    }

    void aSlowReportGoesBeforeAQuickerOne() {
        ScorekeeperDriver table(3);
        table.type("2___");
        table.tap("p", "16");
        table.type("6_");
        QCOMPARE(table.rolls(), "26 16");
        QCOMPARE(table.points(), "1 0 0");
    }

    void aRollThatWasLongOnItsWayIsOfferedItsPlace() {
        ScorekeeperDriver table(3);
        const Origin tapped{u"p"_s, table.clock().now()};
        table.type("____16____");
        table.intake().take(tapped, Action(Roll{{2, 6}}));
        QCOMPARE(table.rolls(), "16");
        table.accept("p", 0);
        QCOMPARE(table.rolls(), "26 16");
    }

    void aDoubleTapCountsOnce() {
        ScorekeeperDriver table(3);
        table.tap("p", "00___45___\b\b");
        QCOMPARE(table.rolls(), "0");
        table.type("______00");
        QCOMPARE(table.rolls(), "0 0 0");
    }

    void twoPeopleUndoOneRoll() {
        ScorekeeperDriver table(3);
        table.type("45 26___");
        table.tap("p", "\b_");
        QCOMPARE(table.remark(), u"A phone undid Ben’s 2-6"_s);
        table.tap("q", "\b");
        table.type("\b");
        QCOMPARE(table.rolls(), "45");
        QCOMPARE(table.remark("q"), u"Undone already: Ben’s 2-6"_s);
        QCOMPARE(table.choices(), QStringList{u"Undo Ana’s 4-5 too"_s});
        table.type("\n");
        QCOMPARE(table.rolls(), "");
    }

    void anUndoTakesBackOnlyWhatItNames() {
        ScorekeeperDriver table(3);
        table.type("45 26");
        QVERIFY(!table.intake().take({u"p"_s, table.clock().now()}, Undo{1}));
        QCOMPARE(table.rolls(), "45 26");
    }

    void aRollThatWasUndoneIsNoRival() {
        ScorekeeperDriver table(3);
        table.type("45\b");
        table.tap("p", "45");
        QCOMPARE(table.rolls(), "45");
    }

    void aPhonesPickPlaysTheWaitingDice() {
        ScorekeeperDriver table(3);
        table.type("44______26");
        table.tap("q", "62");
        table.tap("p", "c");
        QCOMPARE(table.points(), "0 0 8");
        QCOMPARE(table.rolls(), "44 26");
    }

    void splitDiceMeetInEitherOrder() {
        ScorekeeperDriver table(3, preset("Split and bounce"));
        split(table);
        tapAs(table, 2, 1);
        tapAs(table, 2, 1);
        QCOMPARE(table.headline().prompt, u"Ben rolls the other die"_s);
        table.clock().advance(kMinute);
        tapAs(table, 1, 6);
        QCOMPARE(table.points(), "0 6 1");
    }

    void splitDiceAreTypedToo() {
        ScorekeeperDriver table(3, preset("Split and bounce"));
        split(table);
        tapAs(table, 1, 6);
        table.type("6");
        QCOMPARE(table.remark(), u"Counted already: Ben’s 6"_s);
        table.type("_1");
        tapAs(table, 2, 1);
        table.type("____________");
        QCOMPARE(table.rolls(), "22 61");
        QCOMPARE(table.choices("2"), QStringList());
    }

    void aPickOfNobodyIsRefusedEvenAsASecondReport() {
        ScorekeeperDriver table(3);
        table.type("44b");
        table.tap("p", "z");
        QCOMPARE(table.remark("p"), describe(Refusal::NoSuchPlayer));
    }

    void aPhonesEntryIsMarkedAndKnownAfterARestart() {
        ScorekeeperDriver table(3);
        table.tap("p", "45_");
        table.restart();
        table.type("45");
        QCOMPARE(table.rolls(), "45");
        QCOMPARE(Narrator(table.game().state()).title(table.game().timeline()[0]), u"Ana (by phone)"_s);
    }
};

TABLEMATE_TEST(ReportIntakeTest)
#include "report_intake_test.moc"
