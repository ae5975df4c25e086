#include "engine/scorekeeper/wording/badges.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class TypedNameTest : public QObject {
    Q_OBJECT

    static QString whoRollsForPoints(ScorekeeperDriver& table) {
        const State& state = table.game().state();
        return state.due() == Due::RollForPoints ? toText(state.player(state.diceHolder()).name) : QString();
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void aNamePicksThatPerson_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("picked");
        QTest::addColumn<int>("refusals");
        const auto row = [](const char* names, const char* keys, const char* picked, int refusals = 0) {
            QTest::addRow("%s: %s", names, QByteArray(keys).toPercentEncoding().constData())
                << QString::fromUtf8(names) << QByteArray(keys) << QString::fromUtf8(picked) << refusals;
        };
        row("Ana,Ben,Sally,Cy", "sally", "Sally");
        row("Ana,Ben,Sally,Cy", "s________________ally\n", "Sally");
        row("Ana,Ben,Sally,Cy", "saly", "Sally", 1);
        row("Ana,Ben,Sally,Cy", "xs", "Sally", 1);
        row("Ana,Ben,Bella", "be", "");
        row("Ana,Ben,Bella", "bella", "Bella");
        row("Ana,Ben,Bella", "bl", "Bella");
        row("Ana,Ben,Bella", "e", "Bella");
        row("Ana,Ben,Bella", "bwen", "Ben", 1);
        row("Ana,Ben,Bella", "b\ba", "Ana");
        row("Ana,Ben,Bella",
            "be\x1B"
            "a",
            "Ana");
        row("Ana,Ben,Bella", "b>>\n", "Bella");
        row("Ann,Anna,Cy", "ann", "");
        row("Ann,Anna,Cy", "ann\n", "Ann");
        row("Ann,Anna,Cy", "anna", "Anna");
        row("Ana,Émile,Øyvind", "emile", "Émile");
        row("Ana,Émile,Øyvind", "oyvind", "Øyvind");
        row("Ana,Mary-Jo,J.R.", "mary-jo", "Mary-Jo");
        row("Ana,Mary-Jo,J.R.", "j.r.\n", "J.R.");
        row("Mary Jo,Mary Sue", "mary~sue", "Mary Sue");
        row("Mary Jo,Mary Sue", "marysue", "Mary Sue");
        row(",,", "player~2", "Player 2");
        row(",,", "p3", "Player 3");
        row("Ana,李", "b", "李");
    }

    void aNamePicksThatPerson() {
        QFETCH(const QString, names);
        QFETCH(const QByteArray, keys);
        ScorekeeperDriver table;
        table.store().start({seatPeople(names.split(u','))});
        table.type("44");
        table.type(keys.constData());
        QTEST(whoRollsForPoints(table), "picked");
        QTEST(static_cast<int>(table.refusals.size()), "refusals");
        QCOMPARE(table.game().timeline().size(), whoRollsForPoints(table).isEmpty() ? 1 : 2);
        QCOMPARE(table.input().half().command, HalfEntry::Command::None);
    }

    void twoWholeNamesAnswerTwoPicks() {
        ScorekeeperDriver table;
        table.store().start({seatPeople(u"Ana Ben Sally Cy"_s.split(u' '))});
        table.type("33 sally ben 65");
        QCOMPARE(table.points(), "0 11 0 0");
        QCOMPARE(table.game().state().turn.threeMan, 2);
    }

    void aDigitAfterAPickIsADieWhateverTheName() {
        ScorekeeperDriver table;
        table.store().start({seatPeople({u"Ana"_s, u"R2D2"_s})});
        table.type("44 r 26");
        QCOMPARE(table.points(), "0 8");
    }

    void theNameOfSomeoneWhoCannotBePickedPicksNobodyElse() {
        ScorekeeperDriver table;
        table.store().start({seatPeople(u"Ana Nia Ben Cy"_s.split(u' '))});
        table.submit(SitOut{2});
        table.type("44 ben");
        QCOMPARE(table.refusals, QStringList{u"That player cannot be picked now."_s});
        QCOMPARE(table.game().state().due(), Due::RollerPick);
    }

    void aNameThatCannotBeTypedKeepsALetterWhenItsOwnIsTaken() {
        ScorekeeperDriver table;
        table.store().start({seatPeople({u"Ana"_s, u"李"_s})});
        table.submit(Join{{"Ben", 'E'}, 2});
        table.type("44 c");
        QCOMPARE(whoRollsForPoints(table), u"李"_s);
    }

    void badgesAreInitialsThatTellPeopleApart() {
        const auto badges = [](const QString& names) { return badgesFor(names.split(u',')).join(u' '); };
        QCOMPARE(badges(u"ana,Émile,李,🎲 Al"_s), u"A É 李 🎲"_s);
        QCOMPARE(badges(u"Ben,Bob,Cy"_s), u"BE BO C"_s);
        QCOMPARE(badges(u"Ben,Bella"_s), u"BN BL"_s);
        QCOMPARE(badges(u"Ben,Bella,Blake"_s), u"BN BA BL"_s);
        QCOMPARE(badges(u"Player 1,Player 2,Player 12"_s), u"P1 P2 P12"_s);
        QCOMPARE(badges(u"Mary Jo,Mary Sue"_s), u"MJ MS"_s);
        QCOMPARE(badges(u"Ana,Ana (2)"_s), u"AN A2"_s);
    }
};

TABLEMATE_TEST(TypedNameTest)
#include "typed_name_test.moc"
