#pragma once

#include "engine/threeman/rules.h"

namespace tablemate::threeman {

/// What a rule set does to a game. Rolls for points count as rolls, and nobody calls a button.
struct Forecast {
    enum class Stuck : std::uint8_t { Nobody, ThreeMan, Others, Everyone };

    double pointsPer100Rolls = 0; ///< For each player.
    double rollsPerTurn = 0;      ///< 0 if the dice never passed.
    Stuck stuck = Stuck::Nobody;  ///< Who has no roll that passes the dice.
};

/// Plays some thousands of rolls, always with the same dice, so the figures are good to a few per cent and change
/// only with the rules. Needs valid rules.
Forecast forecastOf(const RuleSet& rules, int players);

} // namespace tablemate::threeman
