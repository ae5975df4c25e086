#include "ui/majan/explore/hand_odds.h"

namespace tablemate::ui {

using namespace majan;

Odds oddsOf(const Position& position, const Horizon& horizon) try {
    if (position.hand.awaitsDraw())
        return {.chance = chanceToFinish(position, horizon),
                .isOutOfReach = outlook(position).distance >= horizon.draws};
    if (isFinished(position.hand, position.options))
        return {.chance = {1}};
    const std::vector<Advice> discards = rankedDiscards(position, horizon);
    return {discards.front().chance, discards, {}, discards.front().outlook.distance >= horizon.draws};
} catch (const Cancelled&) {
    return {};
}

Odds withSwaps(Odds odds, const Position& position, const Horizon& horizon) try {
    odds.swaps = position.hand.awaitsDraw() ? rankedSwaps(position, horizon) : std::vector<Swap>();
    return odds;
} catch (const Cancelled&) {
    return {};
}

} // namespace tablemate::ui
