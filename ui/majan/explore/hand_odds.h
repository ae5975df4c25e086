#pragma once

#include "engine/majan/advice.h"

namespace tablemate::ui {

struct Odds {
    double chance = 0;                   ///< After the best discard, if one is due.
    std::vector<majan::Advice> discards; ///< For an unfinished hand that awaits a discard.
    std::vector<majan::Swap> swaps;      ///< For a hand that awaits a draw.
};

/// Returns nothing of use once the horizon is cancelled.
Odds oddsOf(const majan::Position& position, const majan::Horizon& horizon);

} // namespace tablemate::ui
