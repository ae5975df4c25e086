#pragma once

#include "engine/majan/odds.h"

#include <optional>

namespace tablemate::majan {

/// A discard, and where it leaves the hand.
struct Advice {
    Advice() = default;
    /// `left` is the position after the discard.
    Advice(int tile, const Position& left, double chanceLeft = 0);

    int discard = 0;
    Position after;
    double chance = 0;

    /// The helpful tiles in the wall: mahjong's acceptance.
    int helpfulLeft = 0;
    Outlook outlook;

    /// Whether it is as good. The rule of thumb decides between two that have no chance.
    bool equals(const Advice& other) const;
};

/// Nearest to ready first, then by helpful tiles left. Equals keep their order.
void sortByRuleOfThumb(std::vector<Advice>& discards);

/// Every discard, by chance and then by the rule of thumb. Needs a hand that awaitsDiscard().
std::vector<Advice> rankedDiscards(const Position& position, const Horizon& horizon);

/// The rule of thumb's choice, if it has a lower chance than the best. Of choices that it cannot tell apart, it is
/// credited with the best.
std::optional<Advice> ruleOfThumbMistake(std::vector<Advice> ranked);

/// Why the best discard leads one that looks better by the rule of thumb.
struct Reason {
    Advice rival;
    /// The draws that do not win, but improve what it leaves: nearer to ready, or with more helpful tiles. If the rival
    /// is nearer, they must do better than the rival.
    TileKinds improving;
};

/// Nothing unless there is a ruleOfThumbMistake(), and a draw that improves the best.
std::optional<Reason> reasonForBest(const std::vector<Advice>& ranked);

/// The discarded tiles that would finish the hand. At a real table, such a hand may not win on another's discard.
/// Needs a hand that awaitsDraw().
TileKinds furiten(const Position& position, TileKinds discarded);

struct Swap {
    int draw = 0;
    Advice best;
    std::optional<Reason> reason;
};

/// One for each draw that is worth keeping, best first. A winning draw is never among them. Needs a hand that
/// awaitsDraw().
std::vector<Swap> rankedSwaps(const Position& position, const Horizon& horizon);

} // namespace tablemate::majan
