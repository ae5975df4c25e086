#pragma once

#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// What has been typed and is not yet an entry. It is the only state of a game that is not saved.
struct HalfEntry {
    /// A key that needs a second: a seat, Enter to end the game, or the key of one of an offer's choices.
    enum class Command : std::uint8_t { None, GiveDice, AddPoint, RemovePoint, Charge, EndGame, Answer };

    static constexpr int kBlankRoll = 0;

    std::vector<int> dice;        ///< A lone die, and any burst after it that is still in doubt.
    PlayerId splitBy = kNobody;   ///< Who rolled it, if it is one of split dice.
    std::vector<int> waitingDice; ///< Faces and blank rolls, typed while a pick was due.
    Command command = Command::None;
    int rule = 0;              ///< The one that someone is being charged with.
    PlayerId choice = kNobody; ///< The seat that the arrow keys have reached.
    bool splitting = false;

    bool operator==(const HalfEntry&) const = default;
    bool isEmpty() const { return *this == HalfEntry(); }
    /// The dice to show, in their places, with 0 for one that is missing.
    Dice shownDice(const State& state) const {
        if (dice.size() > 1)
            return {dice[dice.size() - 2], dice.back()};
        const int face = dice.empty() ? 0 : dice.front();
        return state.isSplitRollDue() && splitBy == state.turn.tasks.front().second ? Dice{0, face} : Dice{face, 0};
    }

    bool wantsSeat(const State& state) const {
        return command == Command::None ? !state.ended && isPick(state.due())
                                        : command != Command::EndGame && command != Command::Answer;
    }
    bool wouldTake(const State& state, PlayerId seat) const {
        if (command == Command::None)
            return state.canPick(seat);
        if (command == Command::GiveDice || command == Command::Charge)
            return state.isPlaying(seat);
        return wantsSeat(state) && state.isSeated(seat);
    }
};

} // namespace tablemate::threeman
