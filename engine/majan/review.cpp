#include "engine/majan/review.h"

#include "engine/majan/par.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

Turn turnOf(const Deal& deal, int turn) {
    const Position drawn = deal.positionBefore(turn).drawing(deal.drawAt(turn));
    return {deal.drawAt(turn), isFinished(drawn.hand, drawn.options),
            drawn.wall().size() == 0 ? std::vector<Advice>() : rankedDiscards(drawn, {})};
}

} // namespace

int Review::bestDiscards() const {
    return static_cast<int>(std::ranges::count_if(turns, &Turn::isBest));
}

Review reviewOf(const Deal& deal, std::optional<Review> earlier) {
    Review review = earlier ? std::move(*earlier) : Review{parOf(deal.start())};
    for (auto turn = static_cast<int>(review.turns.size()); turn < deal.draws(); ++turn)
        review.turns.push_back(turnOf(deal, turn));
    for (std::size_t index = 0; index < deal.discards().size(); ++index) {
        Turn& turn = review.turns[index];
        turn.chosen = *std::ranges::find(turn.discards, deal.discards()[index], &Advice::discard);
    }
    if (deal.isOver() && !review.drawsAtBest) {
        const Deal atBest = playedByAdvice(deal.restarted());
        review.drawsAtBest = atBest.isWon() ? atBest.draws() : 0;
    }
    return review;
}

} // namespace tablemate::majan
