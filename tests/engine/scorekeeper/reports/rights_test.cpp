#include "engine/scorekeeper/wording/narration.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class RightsTest : public QObject {
    Q_OBJECT

    static void introducePhones(ScorekeeperDriver& table) {
        table.scoring().introduce(u"a"_s, {u"Ana"_s});
        table.scoring().introduce(u"b"_s, {u"Ben"_s});
        table.scoring().introduce(u"c"_s, {u"Cy"_s});
    }

    /// Starts a game with no dice whose only rule is that Ana, Ben or Cy can hand on the dice by a button.
    static void startWithNoDice(ScorekeeperDriver& table) {
        const Rule handOn{.name = "Hand on",
                          .trigger = {Trigger::Kind::Button},
                          .effect = Effect::RollForPoints,
                          .target = Target::Picked};
        threeman::Setup setup = setupFor(3);
        setup.rules = std::make_shared<RuleSet>(RuleSet{.name = "Plain", .rules = {handOn}, .split = true});
        setup.appThrows = true;
        table.store().start(setup);
        introducePhones(table);
    }

    static void splitBetweenBenAndCy(ScorekeeperDriver& table) {
        table.submit(Press{0});
        table.submit(Pick{.player = 1, .split = true});
        table.submit(Pick{2});
    }

    static const Record& lastRecord(ScorekeeperDriver& table) {
        return table.game().timeline()[table.game().timeline().size() - 1];
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void withNoDiceAPhoneThrowsAndPicksOnlyForItsOwnPlayer() {
        ScorekeeperDriver table;
        startWithNoDice(table);
        QCOMPARE(table.scoring().sentence(), QString());
        QCOMPARE(table.report("b", TakeOver{}), u"This table has no dice, so nobody keeps score."_s);
        QCOMPARE(table.report("b", Throw{}), u"It is Ana’s roll."_s);
        QCOMPARE(table.report("a", Throw{}), QString());
        QCOMPARE(table.report("b", Undo{}), u"A phone can undo only its own last entry."_s);
        QCOMPARE(table.report("c", Press{0}), QString());
        QCOMPARE(table.report("b", Throw{}), u"A player must be picked first."_s);
        QCOMPARE(table.report("a", Pick{2}), u"It is Ben’s pick."_s);
        QCOMPARE(table.report("b", Pick{2}), QString());
        QCOMPARE(table.report("", Throw{}), QString());
        QVERIFY(Narrator(table.game().state()).title(lastRecord(table)).contains(u"(the laptop threw)"));
    }

    void eachHolderThrowsOneOfTheSplitDice() {
        ScorekeeperDriver table;
        startWithNoDice(table);
        splitBetweenBenAndCy(table);
        QCOMPARE(table.report("c", Throw{}), u"It is Ben’s roll."_s);
        QCOMPARE(table.report("b", Throw{}), QString());
        const int face = table.game().thrownDie().value_or(ThrownDie{0}).face;
        QCOMPARE(table.headline().prompt, u"Cy rolls the other die"_s);
        QCOMPARE(table.report("b", Throw{}), u"It is Cy’s roll."_s);
        QVERIFY(table.report("", Undo{}).startsWith(u"One die has been thrown."));
        table.restart();
        introducePhones(table);
        QCOMPARE(table.report("c", Throw{}), QString());
        QCOMPARE(table.game().state().player(1).points, face);
        QVERIFY(!std::get<Roll>(lastRecord(table).step.action).onLaptop && !table.game().thrownDie());
    }

    void aThrownDieThatIsNoLongerOwedIsDroppedAloud() {
        ScorekeeperDriver table;
        startWithNoDice(table);
        splitBetweenBenAndCy(table);
        table.submit(Throw{});
        table.submit(Skip{});
        QVERIFY(!table.game().thrownDie());
        QVERIFY(table.remark().endsWith(u"that had been thrown was dropped."));
    }

    void aLaptopWithoutPhonesThrowsBothSplitDiceAndLeavesNoMark() {
        ScorekeeperDriver table;
        startWithNoDice(table);
        table.scoring().forgetPhones();
        splitBetweenBenAndCy(table);
        table.submit(Throw{});
        QCOMPARE(table.game().state().rolls, 1);
        QVERIFY(!std::get<Roll>(lastRecord(table).step.action).onLaptop);
    }

    void noDeviceCanChooseTheFacesOfAThrow() {
        ScorekeeperDriver table;
        startWithNoDice(table);
        table.submit(Throw{});
        const Dice other{std::get<Roll>(lastRecord(table).step.action).dice.first % kFaces + 1, 1};
        for (const char* device : {"", "a"}) {
            for (const Move& move : {Move(Roll{other, true}), Move(Pass{})})
                QVERIFY(table.report(device, Fix{{.target = {1}, .move = move}}).startsWith(u"The program threw"));
            QVERIFY(table.report(device, Fix{{.target = {1}, .edit = Edit::Insert, .move = Roll{other}}})
                        .startsWith(u"This table has no dice"));
        }
        QCOMPARE(table.game().timeline().size(), 1);
    }

    void aStandInKeepsTheScoringUntilTheDicePass() {
        ScorekeeperDriver table(3);
        table.type("00");
        table.scoring().introduce(u"a"_s, {u"Ana"_s, true});
        table.scoring().introduce(u"c"_s, {u"Cy"_s, true});
        table.type("0");
        QCOMPARE(table.tap("b", "\n 22"), QString());
        QCOMPARE(table.report("b", Pick{2}), QString());
        QCOMPARE(table.tap("b", "65 26"), QString());
        QCOMPARE(table.scoring().scorer(), kLaptop);
    }

    void anOldPositionIsRefusedWithWhatHappenedSince() {
        ScorekeeperDriver table(3);
        const QString position = table.scoring().position();
        QCOMPARE(table.scoring().changeSince(position), QString());
        table.tap("p", "\n");
        QCOMPARE(table.scoring().changeSince(position), u"Someone had taken over first."_s);
        table.tap("p", "26");
        QCOMPARE(table.scoring().changeSince(position), u"Something else was entered first."_s);
        table.submit(Rematch{});
        QCOMPARE(table.scoring().changeSince(position), u"Another game had begun."_s);
        table.restart();
        QCOMPARE(table.scoring().changeSince(position), u"The laptop had been restarted."_s);
    }
};

TABLEMATE_TEST(RightsTest)
#include "rights_test.moc"
