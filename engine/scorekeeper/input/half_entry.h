#pragma once

#include "engine/threeman/held_dice.h"
#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// What has been typed and is not yet an entry.
struct HalfEntry {
    /// A key that needs a second: a seat, Enter to end the game, or the key of one of an offer's choices.
    enum class Command : std::uint8_t { None, GiveDice, AddPoint, RemovePoint, Charge, EndGame, Answer };

    static constexpr int kBlankRoll = 0;

    HeldDice held;
    Command command = Command::None;
    int rule = 0;              ///< The index of the rule that someone is being charged with.
    PlayerId choice = kNobody; ///< The seat that the arrow keys have reached.
    bool splitting = false;

    bool operator==(const HalfEntry&) const = default;
    bool isEmpty() const { return *this == HalfEntry(); }
    /// The dice to show, in their places, with 0 for one that is missing.
    Dice shownDice() const {
        const std::vector<int>& dice = held.loose;
        return dice.size() > 1 ? Dice{dice[dice.size() - 2], dice.back()} : Dice{dice.empty() ? 0 : dice.front(), 0};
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
