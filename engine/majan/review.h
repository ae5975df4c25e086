#pragma once

#include "engine/majan/advice.h"
#include "engine/majan/deal.h"

namespace tablemate::majan {

struct Turn {
    int draw = 0;
    /// How far the draw moved the chance from what it was just before. Over all possible draws it averages 0, however
    /// well or badly the hand was played.
    double luck = 0;
    /// Every discard after the draw, best first. Empty if the draw ended the deal.
    std::vector<Advice> discards;
    std::optional<Advice> chosen;

    double givenAway() const { return chosen ? discards.front().chance - chosen->chance : 0; }
    bool isBest() const { return chosen && chosen->equals(discards.front()); }
};

/// A deal so far, with luck apart from skill.
struct Review {
    std::vector<Turn> turns;
    /// Once the deal is over: the draws that the best discards need on the same wall, or 0 if it beats them too.
    std::optional<int> drawsAtBest;

    double luck() const;
    double givenAway() const;
    int bestDiscards() const;
};

/// `earlier` saves work. It must be a review of the same deal over the same horizon, at this or an earlier point.
Review reviewOf(const Deal& deal, const Horizon& horizon, Review earlier = {});

} // namespace tablemate::majan
