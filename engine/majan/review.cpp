#include "engine/majan/review.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

Turn turnOf(const Deal& deal, int turn, const Horizon& horizon) {
    const Position before = deal.positionBefore(turn);
    const Position drawn = before.drawing(deal.drawAt(turn));
    const bool wins = isFinished(drawn.hand, drawn.options);
    // The draw has used up one of those that `before` was counting on.
    const double after = wins ? 1 : std::ranges::max(discardChances(drawn, {horizon.draws - 1, horizon.isCancelled}));
    const bool ends = wins || drawn.wall().size() == 0;
    return {deal.drawAt(turn), after - chanceOf(before, horizon),
            ends ? std::vector<Advice>() : rankedDiscards(drawn, horizon)};
}

int drawsWithBestDiscards(Deal deal, const Horizon& horizon) {
    while (!deal.isOver()) {
        if (deal.canDraw())
            deal.draw();
        else
            deal.discard(rankedDiscards(deal.position(), horizon).front().discard);
    }
    return deal.isWon() ? deal.draws() : 0;
}

} // namespace

double Review::luck() const {
    double sum = 0;
    for (const Turn& turn : turns)
        sum += turn.luck;
    return sum;
}

double Review::givenAway() const {
    double sum = 0;
    for (const Turn& turn : turns)
        sum += turn.givenAway();
    return sum;
}

int Review::bestDiscards() const {
    return static_cast<int>(std::ranges::count_if(turns, &Turn::isBest));
}

Review reviewOf(const Deal& deal, const Horizon& horizon, Review earlier) {
    Review review = std::move(earlier);
    for (auto turn = static_cast<int>(review.turns.size()); turn < deal.draws(); ++turn)
        review.turns.push_back(turnOf(deal, turn, horizon));
    for (std::size_t index = 0; index < deal.discards().size(); ++index) {
        Turn& turn = review.turns[index];
        turn.chosen = *std::ranges::find(turn.discards, deal.discards()[index], &Advice::discard);
    }
    if (deal.isOver() && !review.drawsAtBest)
        review.drawsAtBest = drawsWithBestDiscards(deal.restarted(), horizon);
    return review;
}

} // namespace tablemate::majan
