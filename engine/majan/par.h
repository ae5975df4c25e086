#pragma once

#include "engine/majan/deal.h"

namespace tablemate::majan {

/// Good play makes par on one wall in this many. With full tiles, most hands are never finished.
constexpr unsigned wallsPerPar(Options options) {
    return options.isFull() ? 5 : 2;
}

/// The fewest draws that finish the hand that often, or 0 if a deal is too short for that. It is exact for digits, up
/// to kMostDraws, and otherwise an estimate. Needs a hand that awaitsDraw().
int parOf(const Position& start);

/// Plays on with the top discard of the advice, and calls a win at once. It throws Cancelled as a Horizon does.
Deal playedByAdvice(Deal deal, const std::function<bool()>& isCancelled = {});

/// The number of a deal that is worth playing: good discards just make par on its wall, and most of them keep the tile
/// just drawn.
int dealWithChoices(Options options, std::mt19937& random);

} // namespace tablemate::majan
