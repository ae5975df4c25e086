#include "ui/majan/explore/hand_odds.h"

namespace tablemate::ui {

using namespace majan;

Odds oddsOf(const Position& position, const Horizon& horizon) try {
    if (position.hand.awaitsDraw())
        return {.chance = chanceOf(position, horizon), .swaps = rankedSwaps(position, horizon)};
    if (isFinished(position.hand, position.options))
        return {.chance = 1};
    const std::vector<Advice> discards = rankedDiscards(position, horizon);
    return {discards.front().chance, discards};
} catch (const Cancelled&) {
    return {};
}

} // namespace tablemate::ui
