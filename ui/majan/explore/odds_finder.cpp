#include "ui/majan/explore/odds_finder.h"

namespace tablemate::ui {

using namespace majan;

namespace {

Odds oddsOf(const Position& position, const Horizon& horizon) {
    if (position.hand.awaitsDraw())
        return {.chance = chanceOf(position, horizon), .swaps = rankedSwaps(position, horizon)};
    if (isFinished(position.hand, position.options))
        return {.chance = 1};
    const std::vector<Advice> discards = rankedDiscards(position, horizon);
    return {discards.front().chance, discards};
}

} // namespace

void OddsFinder::find(const Position& position, int draws) {
    cancel();
    if (draws <= kUsualDraws) {
        Q_EMIT found(oddsOf(position, {draws}));
        return;
    }
    Q_EMIT started();
    const auto work = [position, draws](const LatestJob::IsCancelled& isCancelled) {
        try {
            return oddsOf(position, {draws, isCancelled});
        } catch (const Cancelled&) {
            return Odds();
        }
    };
    sum_.start(work, [this](const Odds& odds) { Q_EMIT found(odds); });
}

} // namespace tablemate::ui
