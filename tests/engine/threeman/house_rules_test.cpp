#include "engine/threeman/standings.h"
#include "tests/support/games.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

RuleSetPtr classicWith(const Rule& rule) {
    RuleSet set = *classic();
    set.rules.push_back(rule);
    return std::make_shared<RuleSet>(set);
}

constexpr Trigger kTen{Trigger::Kind::Pair, 6, 4};

} // namespace

class HouseRulesTest : public QObject {
    Q_OBJECT

private slots:
    void tenIsSocialWorkedGame() {
        Game game = played(4, "14", preset("Nine across")); // No rule for 5: the dice pass.
        QCOMPARE(game.state().turn.threeMan, kNobody);
        play(game, "13"); // Ben takes the hat, scores nothing and keeps the dice.
        QCOMPARE(game.state().turn.threeMan, 1);
        QCOMPARE(pointsOf(game), "0 0 0 0");
        play(game, "45 46"); // Dev is across; then a social.
        QCOMPARE(pointsOf(game), "1 1 1 2");
        play(game, "55 /A C 22"); // Social and doubles. Split dice that match do not bounce here.
        QCOMPARE(pointsOf(game), "4 2 4 3");
        play(game, "26 36"); // Cy: a three for Ben, and nine for Ana across.
        QCOMPARE(pointsOf(game), "5 3 4 3");
    }

    void splitAndBounceWorkedGame() {
        Game game = played(3, "45 22 /B C 61", preset("Doubles bounce back"));
        QCOMPARE(pointsOf(game), "1 7 2");
        play(game, "44 B 55"); // Bounces back to Ana.
        QCOMPARE(game.state().diceHolder(), 0);
        play(game, "33"); // Only once, for twice the total.
        QCOMPARE(pointsOf(game), "13 7 2");
        play(game, "11 /C B 44 12 14");
        QCOMPARE(pointsOf(game), "19 7 2");
        QCOMPARE(game.state().turn.roller, 1);
    }

    void targets_data() {
        QTest::addColumn<int>("target");
        QTest::addColumn<QByteArray>("points");
        const QByteArrayList expected{"0 2 0 0 0", "2 0 0 0 0", "0 0 2 0 0", "0 0 0 2 0",
                                      "2 0 0 0 0", "2 2 2 2 2", "2 0 2 2 2"};
        for (int target = 0; target < expected.size(); ++target)
            QTest::addRow("%d", target) << target << expected[target];
    }

    void targets() {
        QFETCH(const int, target);
        const auto rules = classicWith({"Ten", kTen, Effect::Points, static_cast<Target>(target), 2});
        QTEST(pointsOf(played(5, "26 46", rules)), "points");
    }

    void reversingLeavesLeftAndRight() {
        const Game game = played(4, "46 26 16", classicWith({"Back", kTen, Effect::Reverse}));
        QCOMPARE(game.state().turn.roller, 3);
        QCOMPARE(pointsOf(game), "0 0 1 0");
    }

    void aButtonIsNotARoll() {
        Game game =
            played(3, "22 B", classicWith({"Floor", {Trigger::Kind::Button}, Effect::Points, Target::Roller, 5}));
        game.add(Press{5}, 0);
        QCOMPARE(pointsOf(game), "0 5 0");
        QCOMPARE(game.state().due(), Due::RollForPoints);
        QCOMPARE(game.state().rolls, 1);
        QCOMPARE(refusalTo(game, Press{0}), Refusal::NoSuchButton);
    }

    void aLaterRuleSeesTheNewThreeMan() {
        const auto rules = classicWith({"Extra", {Trigger::Kind::Total, 4}, Effect::Points, Target::ThreeMan, 7});
        QCOMPARE(pointsOf(played(3, "13 C", rules)), "0 0 7");
    }

    void optionsApply() {
        RuleSet set = *classic();
        set.direction = Direction::Left;
        set.firstThreeMan = FirstThreeMan::Chosen;
        set.selfPick = false;
        Game game = played(3, "A 26 22", std::make_shared<RuleSet>(set));
        QCOMPARE(game.state().turn.roller, 2);
        QCOMPARE(refusalTo(game, Pick{2, Due::RollerPick}), Refusal::CannotBePicked);
    }

    void aRuleChangeAppliesFromThenOn() {
        Game game = played(2, "14");
        game.add(SetRules{preset("Doubles bounce back")}, 0);
        play(game, "14");
        QCOMPARE(pointsOf(game), "1 1");
    }

    void chancesAreCounted() {
        std::vector<int> chances;
        for (const Rule& rule : classic()->rules)
            chances.push_back(rule.trigger.chanceIn36());
        QCOMPARE(chances, (std::vector{13, 6, 2, 4, 6}));
    }

    void theAbsentAreSkippedAndCatchUp() {
        Game game(setupFor(4));
        game.add(SitOut{1}, 0);
        play(game, "56 14 22 D 25 26");
        QCOMPARE(pointsOf(game), "1 0 2 8");
        QCOMPARE(game.state().turn.roller, 2);
        QCOMPARE(game.state().missedAverage(1), 4);
        QCOMPARE(game.state().tableAverage(), 4);
        game.add(Join{{"Emi", 'E'}, 2, {4, true}}, 0);
        play(game, "16");
        QCOMPARE(pointsOf(game), "1 0 2 8 5");
        QCOMPARE(game.state().missedAverage(1), 4); // Emi's start was not taken at the table.
    }

    void sittingOutUntilTheEndDoesNotPay() {
        Game game(setupFor(3));
        game.add(SitOut{2}, 0);
        play(game, "14 14");
        QCOMPARE(standings(game.state()).back().player, 2);
        QCOMPARE(standings(game.state()).back().pending, 2);
        QCOMPARE(standings(game.state()).back().rank, 1);
        game.add(End{}, 0);
        QCOMPARE(pointsOf(game), "2 2 2");
        game.add(Reopen{}, 0);
        QCOMPARE(game.state().missedAverage(2), 0);
    }

    void goingHandsOn() {
        Game game = played(5, "22 C");
        game.add(SitOut{2}, 0);
        QCOMPARE(game.state().due(), Due::RollerPick);
        game.add(Leave{0}, 0); // The roller, and the 3-man.
        QCOMPARE(game.state().turn.roller, 1);
        QCOMPARE(game.state().due(), Due::ThreeManPick);
        play(game, "D E 12 14");
        QCOMPARE(pointsOf(game), "0 1 0 1 4");
        QCOMPARE(standings(game.state()).back().player, 0);
        QCOMPARE(standings(game.state()).back().rank, 0);
        game.add(Leave{4}, 0);
        QCOMPARE(refusalTo(game, SitOut{1}), Refusal::TooFewPlayers);
    }
};

TABLEMATE_TEST(HouseRulesTest)
#include "house_rules_test.moc"
