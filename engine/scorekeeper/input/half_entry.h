#pragma once

#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// What has been typed and is not yet an entry. It is the only state of a game that is not saved.
struct HalfEntry {
    /// A key that needs a second: a seat or, to end the game, Enter.
    enum class Command : std::uint8_t { None, GiveDice, AddPoint, RemovePoint, EndGame };

    static constexpr int kBlankRoll = 0;

    int loneDie = 0;              ///< 0 if there is none.
    std::vector<int> waitingDice; ///< Faces and blank rolls, typed while a pick was due.
    Command command = Command::None;
    PlayerId choice = kNobody; ///< The seat that the arrow keys have reached.
    bool splitting = false;

    bool operator==(const HalfEntry&) const = default;
    bool isEmpty() const { return *this == HalfEntry(); }

    bool wantsSeat(const State& state) const {
        return command == Command::None ? !state.ended && isPick(state.due()) : command != Command::EndGame;
    }
    bool wouldTake(const State& state, PlayerId seat) const {
        if (command == Command::None)
            return state.canPick(seat);
        return command == Command::GiveDice ? state.isPlaying(seat)
                                            : command != Command::EndGame && state.isSeated(seat);
    }
};

} // namespace tablemate::threeman
