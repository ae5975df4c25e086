#pragma once

#include "engine/majan/advice.h"
#include "engine/majan/deal.h"

namespace tablemate::majan {

struct Turn {
    int draw = 0;
    bool finishes = false; ///< The draw finished the hand, whether or not the player saw it.
    /// Every discard after the draw, best first. Empty for the wall's last tile.
    std::vector<Advice> discards;
    std::optional<Advice> chosen;

    double givenAway() const { return chosen ? (finishes ? 1 : discards.front().chance) - chosen->chance : 0; }
    bool isBest() const { return chosen && !finishes && chosen->equals(discards.front()); }
};

/// A deal so far, graded over kUsualDraws so that two friends' reviews of it compare.
struct Review {
    int par = 0;
    std::vector<Turn> turns;
    /// Once the deal is over: the draws that the best discards need on the same wall, or 0 if it beats them too.
    std::optional<int> drawsAtBest;

    int bestDiscards() const;
};

/// `earlier` saves work. It must be a review of the same deal, at this or an earlier point.
Review reviewOf(const Deal& deal, std::optional<Review> earlier = {});

} // namespace tablemate::majan
