#pragma once

#include "engine/scorekeeper/input/turn_input.h"

namespace tablemate::threeman {

/// What a typist who is not looking needs to hear.
enum class Cue : std::uint8_t { RollTaken, PointsGiven, PickNeeded, DieNeeded, HatMoved, TakenBack, Refused, GameOver };

/// The one thing that matters most about a change. `state` is the game after it.
Cue cueFor(const Update& update, const State& state);
std::optional<Cue> cueFor(const Remark& remark);

} // namespace tablemate::threeman
