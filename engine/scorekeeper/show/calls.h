#pragma once

#include "engine/scorekeeper/live/live_game.h"

namespace tablemate::threeman {

/// The few words that a caller says about a change, such as "Seven, Jo." Nothing unless someone scores or must act, or
/// something was put right. `state` is the game after it.
QString callFor(const Update& update, const State& state);

} // namespace tablemate::threeman
