#include "engine/threeman/ending.h"
#include "tests/support/games.h"
#include "tests/support/test_list.h"

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

Ending endingAt(const Game& game, Time now = 0) {
    return endingOf(game.state(), now, false);
}

} // namespace

class EndingTest : public QObject {
    Q_OBJECT

private slots:
    void roundsCountFromTheAgreement() {
        Game game = played(2, "26 26 26");
        game.add(SetGoal{{Goal::Unit::Rounds, 2}}, 0);
        play(game, "26 14 26 26");
        QCOMPARE(endingAt(game), Ending::NotYet);
        play(game, "26");
        QCOMPARE(endingAt(game), Ending::Now);
    }

    void format1CountedFromTheStart() {
        Game game = played(2, "26 26 26");
        game.add(SetGoal{{Goal::Unit::Rounds, 2}, false}, 0);
        play(game, "26");
        QCOMPARE(endingAt(game), Ending::Now);
        game.add(SetGoal{{Goal::Unit::Minutes, 2}, false}, kMinute);
        QCOMPARE(endingAt(game, 2 * kMinute), Ending::Now);
    }

    void anEndByRollsComesEvenOnDoubles() {
        Game game = played(2, "26");
        game.add(SetGoal{{Goal::Unit::Rolls, 2}}, 0);
        play(game, "26");
        QCOMPARE(endingAt(game), Ending::NotYet);
        play(game, "44");
        QCOMPARE(endingAt(game), Ending::Now);
    }

    void anEndByMinutesWaitsForWhatIsOwed() {
        Game game = played(2, "44");
        game.add(SetGoal{{Goal::Unit::Minutes, 15}}, kMinute);
        QCOMPARE(endingAt(game, 16 * kMinute - 1), Ending::NotYet);
        QCOMPARE(endingAt(game, 16 * kMinute), Ending::Settling);
        play(game, "B");
        QCOMPARE(endingAt(game, 16 * kMinute), Ending::Settling);
        play(game, "12");
        QCOMPARE(endingAt(game, 16 * kMinute), Ending::Now);
        QCOMPARE(endingOf(game.state(), 16 * kMinute, true), Ending::Missed);
    }

    void playingOnLastsUntilTheNextAgreement() {
        Game game(setupFor(2));
        game.add(SetGoal{{Goal::Unit::Rolls, 1}}, 0);
        play(game, "26");
        game.add(PlayOn{}, 0);
        play(game, "26");
        QCOMPARE(endingAt(game), Ending::PlayingOn);
        game.add(SetGoal{{Goal::Unit::Rolls, 1}}, 0);
        play(game, "26");
        QCOMPARE(endingAt(game), Ending::Now);
    }

    void reopeningWaivesOnlyAnEndThatHasCome() {
        Game game(setupFor(2));
        game.add(SetGoal{{Goal::Unit::Minutes, 5}}, 0);
        game.add(End{}, kMinute);
        QCOMPARE(endingAt(game), Ending::Over);
        game.add(Reopen{}, 2 * kMinute);
        QCOMPARE(endingAt(game, 5 * kMinute), Ending::Now);
        game.add(End{}, 5 * kMinute);
        game.add(Reopen{}, 6 * kMinute);
        QCOMPARE(endingAt(game, 6 * kMinute), Ending::PlayingOn);
    }
};

TABLEMATE_TEST(EndingTest)
#include "ending_test.moc"
