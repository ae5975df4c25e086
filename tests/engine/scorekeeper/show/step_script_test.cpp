#include "engine/scorekeeper/show/step_script.h"

#include "tests/support/games.h"
#include "tests/support/random_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class StepScriptTest : public QObject {
    Q_OBJECT

    static StepScript lastOf(const Game& game) { return {game.timeline(), game.timeline().size()}; }

    /// Each different text that the script shows, in order.
    static QString shown(const Game& game, const std::function<QString(const Scene&)>& textOf) {
        const StepScript script = lastOf(game);
        QStringList texts;
        for (int time = 0; time <= script.duration(); time += 10)
            texts << textOf(script.at(time));
        texts.removeAll(QString());
        texts.removeDuplicates();
        return texts.join(u" | ");
    }
    static QString cheers(const Game& game) {
        return shown(game, [](const Scene& scene) { return scene.cheer.headline; });
    }
    static QString marks(const Game& game) { return shown(game, &Scene::mark); }

private slots:
    void whoeverScoredIsTheHeadline() {
        QCOMPARE(cheers(played(3, "26 34")), u"Ana +1"_s);
        QCOMPARE(cheers(played(3, "26 32")), u"Ana +1 | Everyone +1"_s);
        QCOMPARE(cheers(played(3, "22 C 66")), u"Cy +12"_s);
        QCOMPARE(cheers(played(3, "22 /B C 56", preset("Doubles bounce back"))), u"Ben +5, Cy +6"_s);
        QCOMPARE(cheers(played(3, "13 B")), u"Ben is now the 3-man"_s);
        QCOMPARE(cheers(played(3, "22")), u"Doubles! Who gets the dice?"_s);
        QCOMPARE(cheers(played(3, "26")), QString());
    }

    void eachRuleLightsItsDice() {
        const auto evidence = [](const Scene& scene) {
            const auto [first, second, sum] = scene.evidence;
            return first || second ? fillIn(u"%1%2%3"_s, int{first}, int{second}, sum) : QString();
        };
        QCOMPARE(shown(played(3, "26 32"), evidence), u"10 | 113 + 2 = 5"_s);
    }

    void theEffectGrowsWithTheDamage() {
        const StepScript one = lastOf(played(2, "16"));
        const StepScript twelve = lastOf(played(2, "16 22 B 66"));
        QCOMPARE(one.at(one.tumbleTime() + 100).flying.at(0).force, 0);
        QCOMPARE(twelve.at(twelve.tumbleTime() + 100).flying.at(0).force, 1);
        QVERIFY(!one.at(1300).landed.empty() && twelve.at(1300).landed.empty());
    }

    void aNewLeaderAndALongStreakAreMarked() {
        QCOMPARE(marks(played(2, "16")), u"Ana takes the lead"_s);
        QCOMPARE(marks(played(2, "16 26 16")), QString());
        QCOMPARE(marks(played(2, "16 26 16 26 16")), QString());
        QCOMPARE(marks(played(2, "16 26 16 16")), u"Ben takes the lead"_s);
        QCOMPARE(marks(played(2, "14 14 14 14")), QString());
        QCOMPARE(marks(played(2, "14 14 14 14 14")), u"5 in a row!"_s);
        QCOMPARE(marks(played(2, "14 14 14 14 26")), QString());
    }

    void nothingShowsBeforeTheDiceSettleAndEverythingLands() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            RandomGame random(seed);
            Game game(random.setup());
            for (int count = 0; count < 60; ++count)
                random.addTo(game);
            for (int position = 1; position <= game.timeline().size(); ++position) {
                const StepScript script(game.timeline(), position);
                const Scene end = script.at(script.duration());
                QVERIFY(end.notLanded.empty() && end.impacts.empty() && end.cheer.headline.isEmpty());
                QVERIFY(!end.isTumbling() && end.mark.isEmpty());
                if (script.tumbleTime() == 0)
                    continue;
                const Scene early = script.at(script.tumbleTime() - 1);
                QVERIFY(early.cheer.headline.isEmpty() && early.mark.isEmpty() && early.evidence.sum.isEmpty());
                QVERIFY(early.flying.empty() && early.landed.empty());
                QVERIFY(early.dice.from == early.dice.to || early.dice.progress == 0);
                QVERIFY(early.hat.from == early.hat.to || early.hat.progress == 0);
            }
        }
    }

    void placesComeFromTheLastAndAFullTableIsNotKeptWaiting() {
        for (int players = kMinPlayers; players <= kMaxSeats; ++players) {
            State state = initialState(setupFor(players));
            for (PlayerId id = 0; id < players; ++id)
                state.player(id).points = id;
            const ResultScript script(state);
            for (int index = 1; index < players; ++index)
                QVERIFY(script.timeOfPlace(index) < script.timeOfPlace(index - 1));
            QVERIFY(script.timeOfPlace(0) < 5000 && script.timeOfPlace(0) < script.timeOfAward(0));
            state.player(1).points = 0;
            QCOMPARE(ResultScript(state).timeOfPlace(1), ResultScript(state).timeOfPlace(0));
        }
    }
};

TABLEMATE_TEST(StepScriptTest)
#include "step_script_test.moc"
