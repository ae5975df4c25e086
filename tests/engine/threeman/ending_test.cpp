#include "engine/threeman/ending.h"
#include "tests/support/games.h"
#include "tests/support/test_registry.h"

#include <QTest>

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

    /// Four players agree on two rounds. Whatever happens on the way, the last turn is Dev's second.
    void roundsGoBySeats_data() {
        QTest::addColumn<int>("blanksBefore");
        QTest::addColumn<std::vector<Action>>("mending");
        QTest::addColumn<int>("blanksLeft");
        const auto row = [](const char* name, int before, const std::vector<Action>& mending, int left) {
            QTest::newRow(name) << before << mending << left;
        };
        row("one blank roll missed", 1, {SetRoller{2}}, 6);
        row("two missed, across a round", 3, {SetRoller{1}}, 3);
        row("three missed at the start", 0, {SetRoller{3}}, 5);
        row("one too many", 2, {SetRoller{1}}, 7);
        row("one too many, across a round", 4, {SetRoller{3}}, 5);
        row("a roll by the next player", 1, {Roll{{1, 6}, false, 2}}, 6);
        row("out after their turn", 2, {SitOut{1}}, 5);
        row("out before their turn", 1, {Leave{2}}, 5);
        row("out in their turn", 1, {SitOut{1}}, 5);
        row("out in a round's last turn, and back", 3, {SitOut{3}, ComeBack{3}}, 4);
        row("out, and back after their seat's turn", 3, {SitOut{1}, Pass{}, Pass{}, Pass{}, ComeBack{1}}, 1);
        row("joining behind the dice", 2, {Join{{"Emi", 'E'}, 1}}, 7);
        row("joining ahead of them", 2, {Join{{"Emi", 'E'}, 3}}, 8);
    }

    void roundsGoBySeats() {
        QFETCH(const int, blanksBefore);
        QFETCH(const std::vector<Action>, mending);
        Game game(setupFor(4));
        game.add(SetGoal{{Goal::Unit::Rounds, 2}}, 0);
        for (int count = 0; count < blanksBefore; ++count)
            play(game, "26");
        for (const Action& action : mending)
            game.add(action, 0);
        int blanks = 0;
        for (; endingAt(game) == Ending::NotYet; ++blanks)
            play(game, "26");
        QTEST(blanks, "blanksLeft");
        QCOMPARE(game.timeline()[game.timeline().size() - 1].actor, 3);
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
