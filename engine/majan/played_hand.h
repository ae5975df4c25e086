#pragma once

#include "engine/majan/odds.h"

namespace tablemate::majan {

/// One draw, and what the player did about it.
struct Turn {
    Position position; ///< This is what the player knew, with the tile drawn.
    int draw = 0;
    int drawsLeft = 0; ///< The most that the player could still get.
    std::optional<int> discard;

    /// Says whether the draw finished the hand, which the player may not have seen.
    bool finishes() const { return isFinished(position.hand, position.options); }
    /// How many draws the discard is judged over.
    int horizon() const { return std::min(drawsLeft, usualDraws(position.options)); }
    bool operator==(const Turn&) const = default;
};

/// One player's hand in play, with every turn so far. It holds nothing that the player could not know.
class PlayedHand {
public:
    explicit PlayedHand(const Position& start) : position_(start) {}

    const Position& position() const { return position_; }
    const std::vector<Turn>& turns() const { return turns_; }
    int draws() const { return static_cast<int>(turns_.size()); }
    std::vector<int> discards() const;
    /// Returns the tiles in order, but with a tile that was just drawn last.
    std::vector<int> tiles() const;

    /// The other player's discard, until this one draws.
    std::optional<int> offered() const { return offered_; }
    /// The tile that a win would be called on: the one drawn, or the one offered. Needs one of them.
    int latestTile() const { return offered_ ? *offered_ : turns_.back().draw; }
    /// The tiles that a win would be called with.
    Hand withLatestTile() const { return offered_ ? position_.hand.with(*offered_) : position_.hand; }
    /// The waits that it has itself discarded, which bar a full hand from winning on a discard.
    TileKinds furitenTiles() const;
    bool canWin() const;

    /// Draws and discards must take turns, and a discard must be held.
    void draw(int tile, int drawsLeft);
    void discard(int tile);
    void offer(int tile);

    bool operator==(const PlayedHand&) const = default;

private:
    Position position_;
    std::vector<Turn> turns_;
    std::optional<int> offered_;
};

} // namespace tablemate::majan
