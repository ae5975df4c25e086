#pragma once

#include "engine/majan/odds.h"

#include <optional>

namespace tablemate::majan {

/// A discard, and where it leaves the hand.
struct Advice {
    int discard = 0;
    Position after;
    double chance = 0;

    Outlook outlook() const { return majan::outlook(after); }
    int helpfulLeft() const { return after.wall().count(outlook().helpful); }
};

/// Nearest to ready first, then by helpful tiles left. Equals keep their order.
void sortByRuleOfThumb(std::vector<Advice>& discards);

/// Every discard, by chance and then by the rule of thumb. Needs a hand that awaitsDiscard().
std::vector<Advice> rankedDiscards(const Position& position, const Horizon& horizon);

/// The rule of thumb's choice, if it has a lower chance than the best. Of choices that it cannot tell apart, it is
/// credited with the best.
std::optional<Advice> ruleOfThumbMistake(std::vector<Advice> ranked);

/// The discarded digits that would finish the hand. At a real table, such a hand may not win on another's discard.
/// Needs a hand that awaitsDraw().
TileKinds furiten(const Position& position, TileKinds discarded);

struct Swap {
    int draw = 0;
    Advice best;
    std::optional<Advice> ruleOfThumb; ///< Only where it is mistaken.
};

/// One for each draw that is worth keeping, best first. A winning draw is never among them. Needs a hand that
/// awaitsDraw().
std::vector<Swap> rankedSwaps(const Position& position, const Horizon& horizon);

} // namespace tablemate::majan
