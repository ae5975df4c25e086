#include "tests/support/random_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

constexpr unsigned kSeeds = 400;

Game randomGame(RandomGame& random, bool withCorrections) {
    Game game(random.setup());
    for (int count = 0; count < 90; ++count) {
        if (withCorrections)
            random.addTo(game);
        else
            game.add(random.legalAction(game.state()), 0);
    }
    return game;
}

StepId stepAt(const Game& game, int index) {
    return game.timeline()[index].step.id;
}

} // namespace

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void fixingOnlyLeavesLaterRollers() {
        Game game = played(3, "26 16 14");
        game.add(Correction{stepAt(game, 0), Edit::Replace, Scope::ThisOnly, Roll{{5, 6}}}, 0);
        QCOMPARE(pointsOf(game), "2 2 1");
        QCOMPARE(game.state().turn.roller, 1);
        QCOMPARE(game.state().rolls, 3);
    }

    void reworkingMovesLaterRollers() {
        Game game = played(3, "26 16 14");
        game.add(Correction{stepAt(game, 0), Edit::Replace, Scope::Onwards, Roll{{5, 6}}}, 0);
        QCOMPARE(pointsOf(game), pointsOf(played(3, "56 16 14")));
        QCOMPARE(game.state().turn.roller, 0);
    }

    void reworkingAsksForMissingPicksAndDropsSpareOnes() {
        Game game = played(3, "26 46 55 A 12");
        Correction fix{stepAt(game, 1), Edit::Replace, Scope::Onwards, Roll{{4, 4}}};
        QCOMPARE(refusalTo(game, fix), Refusal::PickIsDue);
        fix.answers = {Pick{2, Due::RollerPick}};
        QCOMPARE(planCorrection(game.timeline(), fix).droppedPicks, 1);
        game.add(fix, 0);
        QCOMPARE(dump(game.state()), dump(played(3, "26 44 C 55 12").state()));
    }

    void doublesFoundLateMayBeRolledNow() {
        Game game = played(3, "26 16");
        Correction fix{stepAt(game, 0), Edit::Replace, Scope::ThisOnly, Roll{{2, 2}}};
        const Plan unrolled = planCorrection(game.timeline(), fix);
        QVERIFY(unrolled.question && unrolled.isComplete());
        fix.answers = {Pick{2, Due::RollerPick}, Roll{{6, 5}}};
        game.add(fix, 0);
        QCOMPARE(pointsOf(game), "1 0 11");
        QCOMPARE(game.state().turn.roller, 1);
    }

    void aRollForPointsThatWasMadeIsNotAskedForAgain() {
        const Game game = played(3, "22 B 46");
        const Plan plan =
            planCorrection(game.timeline(), {stepAt(game, 0), Edit::Replace, Scope::ThisOnly, Roll{{6, 6}}});
        QVERIFY(!plan.question);
        QCOMPARE(pointsOf(plan.result), "0 10 0");
    }

    void fixingAPickMovesItsPoints() {
        Game game = played(3, "22 B 46 16");
        game.add(Correction{stepAt(game, 1), Edit::Replace, Scope::ThisOnly, Pick{2, Due::RollerPick}}, 0);
        QCOMPARE(pointsOf(game), "0 0 11");
    }

    void fixingTheLastRollPutsTheTurnRight() {
        Game game = played(3, "26");
        game.add(Correction{stepAt(game, 0), Edit::Replace, Scope::ThisOnly, Roll{{6, 6}}}, 0);
        QCOMPARE(game.state().due(), Due::RollerPick);
    }

    void rollsAreInsertedAndDeleted() {
        Game game = played(3, "16 26 14");
        game.add(Correction{stepAt(game, 1), Edit::Insert, Scope::ThisOnly, Roll{{5, 6}}}, 0);
        QCOMPARE(pointsOf(game), "1 2 2");
        game.add(Correction{stepAt(game, 0), Edit::Delete, Scope::ThisOnly}, 0);
        QCOMPARE(pointsOf(game), "1 2 1");
        QCOMPARE(game.state().rolls, 3);
    }

    void aBlankRollCountsTowardsRoundsButNotRolls() {
        const Game game = played(2, "0 0 16");
        QCOMPARE(game.state().turn.rounds, 1);
        QCOMPARE(game.state().rolls, 1);
        QCOMPARE(pointsOf(game), "0 1");
    }

    void anInsertedBlankRollMovesLaterOnesASeatOn() {
        Game game = played(3, "16 26 56");
        game.add(Correction{stepAt(game, 0), Edit::Insert, Scope::Onwards, Pass{}}, 0);
        QCOMPARE(dump(game.state()), dump(played(3, "0 16 26 56").state()));
        game.add(Correction{stepAt(game, 0), Edit::Replace, Scope::Onwards, Roll{{4, 6}}}, 0);
        QCOMPARE(dump(game.state()), dump(played(3, "46 16 26 56").state()));
    }

    void aRollIsGivenToAnotherRoller() {
        const auto pointsWith = [](Scope scope) {
            Game game = played(3, "16 56");
            game.add(Correction{stepAt(game, 0), Edit::Replace, scope, Roll{{1, 6}, false, 1}}, 0);
            return QByteArray(pointsOf(game) + " by " + QByteArray::number(game.timeline()[0].actor));
        };
        QCOMPARE(pointsWith(Scope::ThisOnly), "1 1 0 by 1");
        QCOMPARE(pointsWith(Scope::Onwards), "1 0 1 by 1");
    }

    void pointsForTheNewThreeManFollowTheTablesPick() {
        auto rules = std::make_shared<RuleSet>(*classic());
        rules->rules.push_back({"Hard three", {Trigger::Kind::Pair, 1, 2}, Effect::Points, Target::ThreeMan, 5});
        for (const char* script : {"12 B 26", "13 B 26", "33 B C 11 26"}) {
            for (const bool mayFixInPlace : {false, true}) {
                Game game = played(3, script, rules);
                game.add(Correction{stepAt(game, 0), Edit::Replace, Scope::ThisOnly, Roll{{2, 1}}, {}, mayFixInPlace},
                         0);
                QCOMPARE(game.state().player(0).points, 0);
                QCOMPARE(game.state().player(1).points, 5);
            }
        }
    }

    void reworkingAFollowUpAsksForTheHatFirst() {
        Game game = played(3, "26 16");
        game.add(Correction{stepAt(game, 0), Edit::Replace, Scope::ThisOnly, Roll{{3, 3}}, {Pick{2}}}, 0);
        Correction fix{stepAt(game, 1), Edit::Replace, Scope::Onwards, Pick{1}};
        QCOMPARE(planCorrection(game.timeline(), fix).question.value_or(Question()).state.due(), Due::ThreeManPick);
        fix.answers = {Pick{2, Due::ThreeManPick}};
        game.add(fix, 0);
        QCOMPARE(dump(game.state()), dump(played(3, "33 C B 16").state()));
    }

    void fixingTheLastRollLeavesAJoinersStart() {
        Game game = played(2, "22 B 66");
        game.add(Join{{"Cy", 'C'}, 2, {6, true}}, 0);
        Game reworked = game;
        game.add(Correction{stepAt(game, 2), Edit::Delete, Scope::ThisOnly}, 0);
        QCOMPARE(pointsOf(game), "0 0 6");
        reworked.add(Correction{stepAt(reworked, 2), Edit::Replace, Scope::Onwards, Roll{{1, 1}}}, 0);
        QCOMPARE(pointsOf(reworked), "0 2 1");
    }

    /// Working the rest out again is meant to undo earlier fixes on its way, so it is tried on games with none.
    void fixingAMoveToItselfChangesNothing() {
        for (unsigned seed = 0; seed < kSeeds / 2; ++seed) {
            RandomGame random(seed);
            const Scope scope = seed % 4 == 0 ? Scope::Onwards : Scope::ThisOnly;
            const Game game = randomGame(random, scope == Scope::ThisOnly);
            for (int index = 0; index < game.timeline().size(); ++index) {
                const Step& step = game.timeline()[index].step;
                if (!canEdit(game.timeline()[index], Edit::Replace))
                    continue;
                const Move same = toMove(step.action).value_or(Pass{});
                const Plan plan = planCorrection(game.timeline(), {step.id, Edit::Replace, scope, same});
                QVERIFY(!plan.question);
                QCOMPARE(dump(plan.result), dump(game.state()));
            }
        }
    }

    void totalsEqualTheSumOfTheEvents() {
        for (unsigned seed = 0; seed < kSeeds; ++seed) {
            RandomGame random(seed);
            const Game game = randomGame(random, true);
            std::vector<Points> sums(game.state().players.size());
            for (int index = 0; index < game.timeline().size(); ++index)
                for (const Event& event : game.timeline()[index].events)
                    if (event.points != 0)
                        sums[event.player] += event.points;
            for (PlayerId id = 0; id < game.state().playerCount(); ++id)
                QCOMPARE(game.state().player(id).points, sums[id]);
        }
    }

    void undoRetracesEveryEntryAndRedoReturns() {
        for (unsigned seed = 0; seed < kSeeds / 4; ++seed) {
            RandomGame random(seed);
            Game game(random.setup());
            QByteArrayList history{dump(game.timeline())};
            for (int count = 0; count < 70; ++count) {
                random.addTo(game);
                history << dump(game.timeline());
            }
            qsizetype at = history.size() - 1;
            while (game.undo())
                QCOMPARE(dump(game.timeline()), history[--at]);
            QCOMPARE(at, 0);
            while (game.redo())
                QCOMPARE(dump(game.timeline()), history[++at]);
            QCOMPARE(at, history.size() - 1);
        }
    }

    /// Enters a game rightly, enters it again with one wrong roll, and corrects that.
    void aReworkedGameEqualsTheGameEnteredRightly() {
        int compared = 0;
        for (unsigned seed = 0; seed < 4 * kSeeds; ++seed) {
            RandomGame random(seed);
            const Game right = randomGame(random, false);
            const int wrong = right.timeline().indexOfRoll(1 + random.below(20));
            if (wrong == right.timeline().size())
                continue;
            Game game = enterWithMistake(right, wrong, random);
            Correction fix{stepAt(game, wrong), Edit::Replace, Scope::Onwards,
                           std::get<Roll>(right.timeline()[wrong].step.action)};
            if (!answerAsEntered(game, right, fix))
                continue;
            game.add(fix, 0);
            if (!hasSamePicks(game.timeline(), right.timeline()))
                continue;
            for (int index = 0; index < right.timeline().size(); ++index)
                QCOMPARE(dump(game.timeline()[index]), dump(right.timeline()[index]));
            QCOMPARE(dump(game.state()), dump(right.state()));
            ++compared;
        }
        QVERIFY2(compared > 500, QByteArray::number(compared).constData());
    }

    void fixingOneRollChangesNoOtherRoll() {
        int compared = 0;
        for (unsigned seed = 0; seed < 2 * kSeeds; ++seed) {
            RandomGame random(seed);
            const Game before = randomGame(random, true);
            const auto fix = random.correction(before.timeline(), Scope::ThisOnly);
            const int target = fix ? before.timeline().find(fix->target) : -1;
            if (!fix || !before.timeline()[target].step.isCountedRoll())
                continue;
            Game after = before;
            after.add(*fix, 0);
            for (int index = 0; index < before.timeline().size(); ++index) {
                const Record& record = before.timeline()[index];
                if (index == target || !record.step.isCountedRoll() || record.step.role == Role::ScoresOnlyFollowUp)
                    continue;
                QCOMPARE(dump(after.timeline()[after.timeline().find(record.step.id)]), dump(record));
                ++compared;
            }
        }
        QVERIFY(compared > 5000);
    }

private:
    /// The table picks as it did in the right game wherever that is allowed.
    static Game enterWithMistake(const Game& right, int wrong, RandomGame& random) {
        Game game(right.setup());
        for (int index = 0; index < right.timeline().size(); ++index) {
            Action action = index == wrong ? Action(random.roll()) : right.timeline()[index].step.action;
            while (refusalOf(game.state(), action) == Refusal::PickIsDue)
                game.add(std::get<Pick>(random.move(game.state())), 0);
            if (auto* join = std::get_if<Join>(&action); join != nullptr && join->catchUp.isAverage)
                join->catchUp.points = game.state().tableAverage();
            if (auto* back = std::get_if<ComeBack>(&action); back != nullptr && back->catchUp.isAverage)
                back->catchUp.points = game.state().missedAverage(back->player);
            if (!refusalOf(game.state(), action))
                game.add(action, 0);
        }
        return game;
    }

    static bool answerAsEntered(const Game& game, const Game& right, Correction& fix) {
        for (;;) {
            const Plan plan = planCorrection(game.timeline(), fix);
            const int index = plan.from + static_cast<int>(plan.steps.size());
            if (!plan.question)
                return true;
            const auto* pick =
                index < right.timeline().size() ? std::get_if<Pick>(&right.timeline()[index].step.action) : nullptr;
            if (pick == nullptr || refusalOf(plan.question->state, *pick))
                return false;
            fix.answers.emplace_back(*pick);
        }
    }

    /// A pick made by mistake can fit the corrected game too, and then it is another game.
    static bool hasSamePicks(const Timeline& corrected, const Timeline& right) {
        const auto picksOf = [](const Timeline& timeline) {
            std::vector<std::tuple<int, PlayerId, bool>> picks;
            for (int index = 0; index < timeline.size(); ++index)
                if (const auto* pick = std::get_if<Pick>(&timeline[index].step.action))
                    picks.emplace_back(index, pick->player, pick->split);
            return picks;
        };
        return picksOf(corrected) == picksOf(right);
    }
};

TABLEMATE_TEST(CorrectionsTest)
#include "corrections_test.moc"
