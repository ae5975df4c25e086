#pragma once

#include "majan/distance.h"

#include <random>

namespace tablemate::majan {

/// A discard, with or without a draw, and the hand that it leaves.
struct Advice {
    int discard = 0;
    int draw = -1; ///< -1 for a plain discard.
    Hand hand;
    Outlook outlook;

    int helpfulLeft() const { return hand.copiesLeft(outlook.helpful); }
};

/// Every discard: by distance, then by helpful tiles left. Needs a hand that awaitsDiscard().
std::vector<Advice> rankedDiscards(Hand hand, Options options);

/// The swaps that lower the distance or, for a ready hand, leave more tiles that win. In the same order.
/// Needs a hand that awaitsDraw().
std::vector<Advice> improvingSwaps(Hand hand, Options options);

/// Dealt from a shuffled set of tiles.
Hand randomHand(int size, Options options, std::mt19937& random);
Hand randomReadyHand(int size, Options options, std::mt19937& random);
Hand randomUnreadyHand(Options options, std::mt19937& random);

} // namespace tablemate::majan
