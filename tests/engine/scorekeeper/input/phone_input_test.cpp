#include "engine/scorekeeper/wording/narration.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_list.h"

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// The keyboard and phones at one table.
class PhoneInputTest : public QObject {
    Q_OBJECT

    static void roll(ScorekeeperDriver& table, int first, int second, const QString& phone = u"one"_s) {
        table.input().enterFromPhone(Roll{{first, second}}, phone);
    }

private slots:
    void aPhonesEntryIsMarkedInTheLogAndStaysSo() {
        ScorekeeperDriver table(3);
        roll(table, 4, 5);
        table.type("26");
        table.restart();
        const Narrator narrator(table.game().state());
        QCOMPARE(narrator.title(table.game().timeline()[0]), u"Ana (by phone)"_s);
        QCOMPARE(narrator.title(table.game().timeline()[1]), u"Ben"_s);
    }

    void aTypistWhoIsOvertakenStaysInStep_data() {
        QTest::addColumn<int>("second");
        QTest::newRow("the next player rolls") << 5;
        QTest::newRow("a pick is due") << 4;
    }

    void aTypistWhoIsOvertakenStaysInStep() {
        QFETCH(const int, second);
        ScorekeeperDriver table(3);
        table.type("4");
        roll(table, 4, second);
        QVERIFY(table.remark().endsWith(u"Your 4 was dropped."));
        table.input().enterDie(second);
        QVERIFY(table.remark().startsWith(u"A phone has already entered this roll"));
        QVERIFY(table.input().half().isEmpty());
        QCOMPARE(table.game().state().rolls, 1);
    }

    void aTypistWhoSawItLosesNoLaterDie() {
        ScorekeeperDriver table(3);
        table.type("4");
        roll(table, 4, 5);
        table.clock().advance(TurnInput::kEchoTime + 1);
        table.type("45");
        QCOMPARE(table.game().state().rolls, 2);
    }

    void theSameRollFromSomeoneElseIsRefusedOnce() {
        ScorekeeperDriver table(3);
        roll(table, 4, 5);
        table.type("54");
        QCOMPARE(table.remark(), u"Someone has just entered 5-4. If it was rolled again, enter it again."_s);
        QCOMPARE(table.game().state().rolls, 1);
        table.type("54");
        QVERIFY_THROWS_EXCEPTION(InputError, roll(table, 4, 5));
        roll(table, 4, 5);
        roll(table, 4, 5);
        QVERIFY_THROWS_EXCEPTION(InputError, roll(table, 4, 5, u"two"_s));
        QCOMPARE(table.game().state().rolls, 4);
    }

    void aPhonesPickPlaysTheWaitingDice() {
        ScorekeeperDriver table(3);
        table.type("4426");
        table.input().enterFromPhone(Pick{2}, u"one"_s);
        QCOMPARE(table.points(), "0 0 8");
        QVERIFY(table.input().half().isEmpty());
    }

    void aRefusedEntryLeavesTheTypistAlone() {
        ScorekeeperDriver table(3);
        table.type("4");
        QVERIFY_THROWS_EXCEPTION(InputError, roll(table, 4, 7));
        QVERIFY_THROWS_EXCEPTION(InputError, table.input().enterFromPhone(Pick{1}, u"one"_s));
        QCOMPARE(table.input().half().loneDie, 4);
        QCOMPARE(table.refusals, QStringList());
    }

    void theLaptopSaysWhatAPhoneUndid() {
        ScorekeeperDriver table(3);
        table.type("45261");
        QCOMPARE(table.input().undoFromPhone(), u"Undid Ben’s 2-6"_s);
        QCOMPARE(table.remark(), u"A phone undid Ben’s 2-6. The lone 1 was dropped. Enter both dice again."_s);
        table.input().undoFromPhone();
        QCOMPARE(table.remark(), u"A phone undid Ana’s 4-5"_s);
    }
};

TABLEMATE_TEST(PhoneInputTest)
#include "phone_input_test.moc"
