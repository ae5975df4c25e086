#pragma once

#include "engine/scorekeeper/people/people.h"
#include "engine/threeman/timeline.h"

namespace tablemate::threeman {

/// Finds the player of this name who has left or is sitting out. Returns kNobody for anyone else.
PlayerId absentPlayerNamed(const State& state, const People& people, const QString& name);

/// The seat that someone who left goes back to: on the right of the nearest of their former left-hand neighbours.
int formerSeatOf(const Timeline& timeline, PlayerId player);

/// The action that brings back a player who has left or is sitting out. One who sits out still has a seat, and keeps
/// it.
Action returnOf(const State& state, PlayerId player, int seat, CatchUp catchUp);
/// The same, to their former seat and with the average of what they missed.
Action usualReturnOf(const Timeline& timeline, PlayerId player);

} // namespace tablemate::threeman
