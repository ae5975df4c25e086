#include "engine/scorekeeper/wording/rule_text.h"
#include "tests/support/games.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

using Kind = Trigger::Kind;
using By = Trigger::By;

Rule points(Trigger trigger, Target target, Amount amount = Amount::Fixed) {
    return {.name = "Points", .trigger = trigger, .target = target, .amount = amount};
}

Rule does(Trigger trigger, Effect effect, Target target = Target::Roller) {
    return {.name = "Effect", .trigger = trigger, .effect = effect, .target = target, .text = "Make a rule"};
}

Rule titled(Rule rule) {
    rule.title = "thumb master";
    return rule;
}

Trigger total(int value, By by = By::Anyone) {
    return {Kind::Total, value, 0, by};
}

Trigger three(By by = By::Anyone) {
    return {Kind::FaceOrTotal, 3, 0, by};
}

constexpr Trigger kDoubles{Kind::Doubles};

Game gameWith(RuleSet rules) {
    return Game(setupFor(4, std::make_shared<RuleSet>(std::move(rules))));
}

bool lastStepSaid(const Game& game) {
    return std::ranges::count(game.timeline()[game.timeline().size() - 1].events, Event::Kind::Said, &Event::kind) > 0;
}

} // namespace

/// Published rule sheets, each written as a set, with a game worked by hand. Ana, Ben, Cy and Dev play.
class RuleSheetsTest : public QObject {
    Q_OBJECT

private slots:
    /// Pinky McDrinky: the 3-man's own three frees them, and doubles are one face to hand out.
    void theHatComesOff() {
        Game game =
            gameWith({.rules = {does(three(By::Others), Effect::ThreeManRule),
                                does(three(By::ThreeMan), Effect::HatOff), points(total(7), Target::Left),
                                points(total(11), Target::Right), points(kDoubles, Target::SharedOut, Amount::Face),
                                points({Kind::Pair, 4, 1}, Target::Picked), points({Kind::Button}, Target::Roller)},
                      .firstThreeMan = FirstThreeMan::FirstThree});
        play(game, "12 26 35"); // Ana takes the hat and passes. Ben's three costs her one.
        QCOMPARE(pointsOf(game), "1 0 0 0");
        play(game, "22 C D 41 C"); // Two to share, and Cy is last to her nose.
        QCOMPARE(pointsOf(game), "1 0 2 1");
        play(game, "26 26 26 34"); // Ana is free, and her seven still counts.
        QCOMPARE(game.state().turn.threeMan, kNobody);
        play(game, "26 36"); // Ben takes it, for nothing, and keeps the dice.
        QCOMPARE(game.state().turn.threeMan, 1);
        QCOMPARE(game.state().turn.roller, 1);
        QCOMPARE(pointsOf(game), "1 0 2 2");
    }

    /// Wikipedia, an earlier text: 3-3 counts twice, and doubles share out their total.
    void eachThreeCountsAndTheTotalIsSharedOut() {
        Game game = gameWith(
            {.rules = {points(three(By::Others), Target::ThreeMan, Amount::EachDie),
                       does(three(By::ThreeMan), Effect::HatOff), points(total(7), Target::Left),
                       points(total(9), Target::Everyone), points(total(11), Target::Right),
                       points(kDoubles, Target::SharedOut, Amount::Total), does({Kind::Pair, 1, 1}, Effect::Say)}});
        play(game, "26 33 C C C D D A"); // Ben: two for Ana, and six to give.
        QCOMPARE(pointsOf(game), "3 0 3 2");
        play(game, "12 63"); // One for the total; then one for the three and one for the social.
        QCOMPARE(pointsOf(game), "6 1 4 3");
        play(game, "11");
        QVERIFY(lastStepSaid(game));
        play(game, "D D 26 26 26 13 23"); // No rule here gives the hat back, and the next three still takes it.
        QCOMPARE(game.state().turn.threeMan, 0);
        QCOMPARE(pointsOf(game), "6 1 4 5");
    }

    /// Wikipedia, a later text: on doubles the others take one face, and a fallen die takes the hat.
    void theOthersTakeOneFace() {
        Game game =
            gameWith({.rules = {points(three(), Target::ThreeMan), points(total(7), Target::Left),
                                points(total(11), Target::Right), points(kDoubles, Target::EveryoneElse, Amount::Face),
                                does({Kind::Button}, Effect::TakeHat)},
                      .firstThreeMan = FirstThreeMan::Chosen});
        play(game, "C 66 34");
        QCOMPARE(pointsOf(game), "0 6 7 7");
        game.add(Press{4}, 0);
        play(game, "21");
        QCOMPARE(pointsOf(game), "1 6 7 7");
    }

    /// Party Possum: 1-2 makes the roller the 3-man, who passes it on with the same roll.
    void oneAndTwoTakesTheHat() {
        Game game = gameWith(
            {.rules = {does({Kind::Pair, 1, 2, By::Others}, Effect::TakeHat),
                       does({Kind::Pair, 1, 2, By::ThreeMan}, Effect::TakeHat, Target::Picked),
                       points({Kind::Face, 3}, Target::ThreeMan, Amount::EachDie),
                       points({Kind::Pair, 1, 4}, Target::Picked), points({Kind::Pair, 1, 5}, Target::Picked),
                       points(total(7), Target::Left), points(total(9), Target::Everyone),
                       points(total(11), Target::Right), does(kDoubles, Effect::RollForPoints, Target::Picked)},
             .split = true});
        play(game, "24 21"); // Ben takes it, and is asked nothing.
        QCOMPARE(game.state().due(), Due::Roll);
        play(game, "33 /A C 52"); // Two for Ben himself, then a die each.
        QCOMPARE(pointsOf(game), "5 2 2 0");
        play(game, "12 D 35 15 A");
        QCOMPARE(pointsOf(game), "6 2 2 1");
    }

    /// Beer Goggle Games: the hat moves on eleven, not on three.
    void elevenMovesTheHat() {
        Game game = gameWith({.rules = {points(three(), Target::ThreeMan), points(total(7), Target::Everyone),
                                        points(total(8), Target::Left), points(total(9), Target::Right),
                                        does(total(11, By::Others), Effect::TakeHat),
                                        does(total(11, By::ThreeMan), Effect::TakeHat, Target::Picked),
                                        does(kDoubles, Effect::RollForPoints, Target::Picked)},
                              .split = true});
        play(game, "36 56 C 35"); // Ana scores on her own three, hands the hat to Cy, and hits her left.
        QCOMPARE(pointsOf(game), "1 1 1 1");
        play(game, "14 65 34");
        QCOMPARE(pointsOf(game), "2 3 2 2");
    }

    /// DrinkSwap: 1-2 counts twice, a social costs the 3-man two, and snake eyes make a rule instead of being doubles.
    void someRollsCostTheThreeManTwice() {
        Rule twice = points({Kind::Pair, 1, 2}, Target::ThreeMan);
        twice.points = 2;
        Rule snakeEyes = does({Kind::Pair, 1, 1}, Effect::Say);
        snakeEyes.instead = true;
        Game game =
            gameWith({.rules = {does({Kind::Face, 3}, Effect::ThreeManRule), twice, points(total(6), Target::Picked),
                                points(total(7), Target::Left), points(total(9), Target::Right),
                                points(total(10), Target::Everyone), points(total(10), Target::ThreeMan), snakeEyes,
                                does(kDoubles, Effect::RollForPoints, Target::Picked)},
                      .firstThreeMan = FirstThreeMan::Chosen,
                      .split = true});
        play(game, "B 21 46 24 D");
        QCOMPARE(pointsOf(game), "1 4 1 2");
        play(game, "26 13 C 45");
        QCOMPARE(game.state().turn.threeMan, 2);
        QCOMPARE(pointsOf(game), "1 4 2 2");
        play(game, "11");
        QVERIFY(lastStepSaid(game));
        QCOMPARE(game.state().due(), Due::Roll);
    }

    /// DrinkNation: 4-1 makes a thumb master, who can catch someone out at any time.
    void fourAndOneMakesAThumbMaster() {
        Game game = gameWith(
            {.rules = {does(total(3), Effect::ThreeManRule), points(total(7), Target::Right),
                       points(total(9), Target::Across), points(total(10), Target::Everyone),
                       points(total(11), Target::Left), titled(does({Kind::Pair, 4, 1}, Effect::TakeTitle)),
                       does(kDoubles, Effect::RollForPoints, Target::Picked), points({Kind::Button}, Target::Picked)},
             .firstThreeMan = FirstThreeMan::Chosen});
        play(game, "D 26 14 45 22");
        QCOMPARE(game.state().holderOf("thumb master"), 1);
        game.add(Press{7, 2}, 0);
        QCOMPARE(game.state().due(), Due::RollerPick);
        play(game, "A 13 26 41");
        QCOMPARE(pointsOf(game), "4 0 1 1");
        QCOMPARE(game.state().titlesOf(1), std::vector<std::string>());
        QCOMPARE(game.state().holderOf("thumb master"), 2);
        QCOMPARE(refusalTo(game, Press{1, 2}), Refusal::NoSuchButton);
    }

    void aTitleCanBePickedAndAimedAt() {
        Game game = gameWith({.rules = {titled(does(total(7), Effect::TakeTitle, Target::Picked)),
                                        titled(points({Kind::Face, 6}, Target::TitleHolder))}});
        play(game, "62");   // Nobody has it yet.
        play(game, "61 C"); // The point waits for the new holder.
        QCOMPARE(pointsOf(game), "0 0 1 0");
        game.add(SitOut{2}, 0);
        play(game, "62");
        game.add(ComeBack{2}, 0);
        play(game, "62");
        QCOMPARE(pointsOf(game), "0 0 2 0");
        QCOMPARE(faultOf(does(kDoubles, Effect::TakeTitle)), RuleFault::NoTitle);
        QCOMPARE(faultOf(titled(does(kDoubles, Effect::TakeTitle, Target::Everyone))), RuleFault::TitleNeedsOneHolder);
    }

    void aRuleCanLeaveTheDiceAlone() {
        Rule toast = does({Kind::Face, 6}, Effect::Say);
        Rule noses = points(total(6), Target::Picked);
        toast.leavesDice = noses.leavesDice = true;
        Game game = gameWith({.rules = {toast, noses, points(total(7), Target::Left)}});
        play(game, "61");
        QCOMPARE(game.state().turn.roller, 0);
        play(game, "62");
        QVERIFY(lastStepSaid(game));
        QCOMPARE(game.state().turn.roller, 1);
        play(game, "24 A");
        QCOMPARE(game.timeline()[game.timeline().size() - 1].actor, 1);
        QCOMPARE(game.state().turn.roller, 2);
        QCOMPARE(pointsOf(game), "1 0 0 1");
    }

    void aStreakFiresOnceOnItsOwnRoll() {
        Game game = played(4, "16 25 22 B 66 56", preset("House party")); // Four, since the roll for points is not one.
        QVERIFY(!lastStepSaid(game));
        play(game, "16");
        QVERIFY(lastStepSaid(game));
        play(game, "16");
        QVERIFY(!lastStepSaid(game));

        play(game, "26 16 16 16 16 26"); // A fifth roll that passes the dice makes no rule.
        QVERIFY(!lastStepSaid(game));
        play(game, "16 16 16 16");
        game.add(SetRoller{0}, 0);
        play(game, "16");
        QVERIFY(!lastStepSaid(game));
    }

    void aRuleThatCannotWorkIsNamed() {
        QCOMPARE(faultOf(does(kDoubles, Effect::TakeHat, Target::Everyone)), RuleFault::HatNeedsOneHead);
        QCOMPARE(faultOf(does(kDoubles, Effect::RollForPoints, Target::SharedOut)), RuleFault::OnlyPointsAreShared);
        QCOMPARE(faultOf(points({Kind::Button}, Target::Left, Amount::Total)), RuleFault::AmountNeedsDice);
        QCOMPARE(faultOf(points(total(4), Target::Left, Amount::EachDie)), RuleFault::AmountNeedsFace);
        QCOMPARE(faultOf(points({Kind::Streak, 1}, Target::Left)), RuleFault::NeverFires);
        QCOMPARE(faultOf({"Many", kDoubles, Effect::Points, Target::SharedOut, 13}), RuleFault::TooManyToShare);
        QVERIFY(std::ranges::all_of(presets(), [](const RuleSetPtr& set) { return isValid(*set); }));
    }

    void rulesThatNeverPassTheDiceAreAWarning() {
        QCOMPARE(RuleText::warning(*classic()), QString());
        for (const auto& [by, start] : {std::pair(By::Anyone, u"Every roll matches"_s),
                                        {By::ThreeMan, u"Every roll of the 3-man"_s},
                                        {By::Others, u"Only the 3-man"_s}}) {
            RuleSet everyRoll;
            for (int face = 1; face <= kFaces; ++face)
                everyRoll.rules.push_back(points({Kind::Face, face, 0, by}, Target::Roller));
            QVERIFY(RuleText::warning(everyRoll).startsWith(start));
        }
    }
};

TABLEMATE_TEST(RuleSheetsTest)
#include "rule_sheets_test.moc"
