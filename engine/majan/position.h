#pragma once

#include "engine/majan/distance.h"

namespace tablemate::majan {

/// A hand, and what is known of the other tiles. Together they have at most four of a tile, all in the tile set.
struct Position {
    Hand hand;
    Options options;
    Hand seen;   ///< These are out of the wall for good, and include the discards.
    Hand called; ///< The seen tiles that lie in the player's own called sets.

    /// The tiles that may still be drawn.
    Hand wall() const { return fullSet(options) - hand - seen; }
    /// The tiles with no copy left.
    TileKinds gone() const { return (hand + seen).heldInFull(); }

    Position drawing(int tile) const { return {hand.with(tile), options, seen, called}; }
    Position discarding(int tile) const { return {hand.without(tile), options, seen.with(tile), called}; }
    bool operator==(const Position&) const = default;
};

/// Returns the hand's own outlook, less the helpful tiles that are gone. So a hand at distance 0 may have no wait.
/// Called copies count as held: no hand is ready for a fifth.
Outlook outlook(const Position& position);

/// Needs a hand that awaitsDiscard().
inline bool isFinished(Suit hand, Options options) {
    const int any = hand.lowest();
    return outlook(hand.without(any), options).waits().contains(any);
}

inline bool isFinished(const Hand& hand, Options options) {
    return options.isFull() ? Shortfall(hand).tiles() == 0 : isFinished(hand.digits(), options);
}

} // namespace tablemate::majan
