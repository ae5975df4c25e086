#pragma once

#include "engine/threeman/timeline.h"

namespace tablemate::threeman {

struct Standing {
    PlayerId player = kNobody;
    int rank = 0;       ///< Tied players share one, except for the winner of a finished game. Someone who left has 0.
    Points pending = 0; ///< What someone sitting out would gain on return.
};

/// Fewest points first, counting those pending. Ties go in seat order, and those who left come last. Once the game has
/// ended nothing is pending, and the first is the winner: of those tied, whoever won the roll-off, if there was one.
std::vector<Standing> standings(const State& state);

/// Everyone with the fewest points, in the order of the standings.
std::vector<PlayerId> leaders(const State& state);
/// Says whether the game has ended in a tie that a roll-off has settled.
bool isWonByRollOff(const State& state);
/// Says whether the game has ended in a tie that no roll-off has settled, so that the earlier seat wins.
bool isWonBySeat(const State& state);

/// The seats in order, then those who left.
std::vector<PlayerId> everyone(const State& state);

struct Cause {
    std::string rule;           ///< It is empty for adjustments and catching up.
    std::vector<Points> points; ///< The index is a PlayerId.
};

/// Returns one cause for each scoring rule in force, for each former rule that gave points, and for adjustments if any.
std::vector<Cause> causes(const Timeline& timeline, int position);

struct Highlight {
    PlayerId player = kNobody; ///< kNobody if it never happened.
    Points amount = 0;
    int roll = 0;
};

struct Highlights {
    Highlight longestSpell;  ///< Rolls in a row as the 3-man.
    Highlight worstRoll;     ///< Points taken from one roll.
    Highlight longestStreak; ///< Ordinary rolls in a row by one player.
};

/// Finds the highlights of the whole table, or of one player.
Highlights highlights(const Timeline& timeline, PlayerId only = kNobody);

} // namespace tablemate::threeman
