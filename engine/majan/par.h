#pragma once

#include "engine/majan/deal.h"

namespace tablemate::majan {

/// Good play makes par on one wall in this many. Half of all games with full tiles take some thirty draws, most of them
/// spent waiting.
constexpr unsigned wallsPerPar(Options options) {
    return options.isFull() ? 5 : 2;
}

/// The fewest draws that finish the hand that often, or 0 if no number does. It is exact for digits, up to kMostDraws.
/// Otherwise it comes from fixed shuffles, played by the rule of thumb. Needs a hand that awaitsDraw().
int parOf(const Position& start);

/// Plays on with the top discard of the advice, and calls a win at once.
Deal playedByAdvice(Deal deal);

/// The number of a deal that is worth playing: the best discards just make par on its wall, and most of them keep the
/// tile just drawn.
int dealWithChoices(Options options, std::mt19937& random);

} // namespace tablemate::majan
