#pragma once

#include "engine/scorekeeper/input/typed_name.h"
#include "engine/threeman/held_dice.h"
#include "engine/threeman/state.h"

#include <algorithm>

namespace tablemate::threeman {

/// What has been typed and is not yet an entry.
struct HalfEntry {
    /// A key that needs more: a person, or Enter to end the game.
    enum class Command : std::uint8_t { None, GiveDice, PickInstead, AddPoint, RemovePoint, Charge, EndGame };

    static constexpr int kBlankRoll = 0;

    HeldDice held;
    Command command = Command::None;
    int rule = 0;                ///< The index of the rule that someone is being charged with.
    PlayerId choice = kNobody;   ///< The seat that Enter would take.
    TypedName name;              ///< Letters that could still mean several people.
    std::vector<PlayerId> named; ///< Those people.
    bool splitting = false;

    bool operator==(const HalfEntry&) const = default;
    bool isEmpty() const { return *this == HalfEntry(); }
    /// The dice to show, in their places, with 0 for one that is missing.
    Dice shownDice() const {
        const std::vector<int>& dice = held.loose;
        return dice.size() > 1 ? Dice{dice[dice.size() - 2], dice.back()} : Dice{dice.empty() ? 0 : dice.front(), 0};
    }

    bool wantsSeat(const State& state) const {
        return command == Command::None ? !state.ended && isPick(state.due()) : command != Command::EndGame;
    }
    bool wouldTake(const State& state, PlayerId seat) const {
        if (command == Command::None)
            return state.canPick(seat);
        if (command == Command::AddPoint || command == Command::RemovePoint)
            return state.isSeated(seat);
        return wantsSeat(state) && state.isPlaying(seat);
    }
    /// Says whether the seat would be taken, and fits any letters that have been typed.
    bool isInTheRunning(const State& state, PlayerId seat) const {
        return wouldTake(state, seat) && (named.empty() || std::ranges::count(named, seat) > 0);
    }
};

} // namespace tablemate::threeman
