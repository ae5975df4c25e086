#pragma once

#include "engine/scorekeeper/input/turn_input.h"
#include "engine/scorekeeper/live/live_game.h"

namespace tablemate::threeman {

/// What a typist who is not looking needs to hear.
enum class Cue : std::uint8_t { RollTaken, PointsGiven, PickNeeded, DieNeeded, HatMoved, TakenBack, Refused, GameOver };

/// Chooses the cue for what matters most about a change. `state` is the game after it.
Cue cueFor(const Update& update, const State& state);
std::optional<Cue> cueFor(const Remark& remark);

/// The few words that a caller says about a change, such as "Seven, Jo." Returns nothing unless someone scores or must
/// act, or something was put right. `state` is the game after it.
QString callFor(const Update& update, const State& state);

} // namespace tablemate::threeman
