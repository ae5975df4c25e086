#pragma once

#include "engine/threeman/fairness.h"
#include "engine/threeman/timeline.h"

namespace tablemate::threeman {

struct PlayerSummary {
    std::string name;
    int colour = 0;
    Points points = 0;
    int place = 0; ///< Shared in a tie, except by the winner. Those who left come after everyone who stayed.
    bool left = false;
    int rolls = 0;    ///< The table's rolls while they were playing.
    Points taken = 0; ///< Their points from those rolls and by hand, without what they gained for being away.
    int hatRolls = 0;
    int longestSpell = 0;
    int longestTurn = 0;
    Points worstRoll = 0;
    std::vector<int> doublesFrom; ///< How often each of the game's players handed them doubles.
    std::string firstName;        ///< The name that they began the game with, if they were renamed.

    bool operator==(const PlayerSummary&) const = default;
};

/// All that history needs of one game.
struct GameSummary {
    Time started = 0;
    int rolls = 0;
    bool ended = false;
    std::vector<PlayerSummary> players; ///< They are in the order of the standings, so a winner comes first.
    DiceTally dice;                     ///< It leaves out the rolls that the app made.

    bool operator==(const GameSummary&) const = default;
};

GameSummary summaryOf(const Timeline& timeline);

} // namespace tablemate::threeman
