#pragma once

#include "engine/majan/distance.h"

namespace tablemate::majan {

/// A hand, and what is known of the other tiles. Together they have at most four of a digit, all in the tile range.
struct Position {
    Hand hand;
    Options options;
    Hand seen; ///< Out of the wall for good. Discards are among them.

    /// The tiles that may still be drawn.
    Hand wall() const { return fullSet(options) - hand - seen; }
    /// The digits with no copy left.
    TileKinds gone() const { return (hand + seen).heldInFull(); }

    Position drawing(int digit) const { return {hand.with(digit), options, seen}; }
    Position discarding(int digit) const { return {hand.without(digit), options, seen.with(digit)}; }
    bool operator==(const Position&) const = default;
};

/// As for the hand alone, less the helpful digits that are gone. So a hand at distance 0 may have no wait.
inline Outlook outlook(const Position& position) {
    Outlook ahead = outlook(position.hand, position.options);
    ahead.helpful = ahead.helpful - position.gone();
    return ahead;
}

/// Needs a hand that awaitsDiscard().
inline bool isFinished(Hand hand, Options options) {
    const int any = hand.lowest();
    return outlook(hand.without(any), options).waits().contains(any);
}

} // namespace tablemate::majan
