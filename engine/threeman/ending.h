#pragma once

#include "engine/threeman/state.h"

namespace tablemate::threeman {

inline constexpr Time kMinute = 60'000;

/// Progress towards the agreed end, in the goal's unit.
int goalProgress(const State& state, Time now);
bool goalReached(const State& state, Time now);

enum class Ending : std::uint8_t {
    NotYet,    ///< No end is agreed, or it is still ahead.
    Settling,  ///< It has come, and waits for a pick or a roll for points.
    Now,       ///< The game ends at once.
    Missed,    ///< It came while the game was closed, or was undone. The table must choose to end or to play on.
    PlayingOn, ///< The table chose to play on.
    Over,
};

/// The one decision about the agreed end. `missed` is whether it came while nobody was playing.
Ending endingOf(const State& state, Time now, bool missed);

} // namespace tablemate::threeman
