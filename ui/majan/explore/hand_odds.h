#pragma once

#include "engine/majan/advice.h"

namespace tablemate::ui {

struct Odds {
    majan::Chance chance;                          ///< After the best discard, if one is due.
    std::vector<majan::Advice> discards;           ///< For an unfinished hand that awaits a discard.
    std::optional<std::vector<majan::Swap>> swaps; ///< For a hand that awaits a draw, once they are known.
    bool isOutOfReach = false;                     ///< It lacks more tiles than there are draws.
};

/// These return nothing of use once the horizon is cancelled. The swaps take far longer than the rest.
Odds oddsOf(const majan::Position& position, const majan::Horizon& horizon);
Odds withSwaps(Odds odds, const majan::Position& position, const majan::Horizon& horizon);

} // namespace tablemate::ui
