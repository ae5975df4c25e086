#pragma once

#include "engine/majan/suit.h"

namespace tablemate::majan {

/// A collection of tiles in no order, with up to four of each.
class Hand {
public:
    constexpr Hand() = default;
    /// A hand of the digit games.
    constexpr explicit Hand(Suit digits) : suits_{digits} {}
    /// Needs at most four of each. A red five counts as a five.
    static Hand of(const std::vector<int>& tiles);

    constexpr Suit suit(int which) const { return suits_[static_cast<std::size_t>(which)]; }
    constexpr Suit digits() const { return suit(kDigitSuit); }

    constexpr int size() const {
        int tiles = 0;
        for (const Suit each : suits_)
            tiles += each.size();
        return tiles;
    }
    constexpr int count(int tile) const { return suit(suitOf(tile)).count(rankOf(tile)); }
    constexpr int count(TileKinds kinds) const {
        int tiles = 0;
        for (int which = 0; which < kSuits; ++which)
            tiles += suit(which).count(kinds.ranksOf(which));
        return tiles;
    }
    constexpr int copiesLeft(int tile) const { return kCopies - count(tile); }

    /// with() needs a copy left, without() a copy held.
    constexpr Hand with(int tile) const { return replacing(suitOf(tile), suit(suitOf(tile)).with(rankOf(tile))); }
    constexpr Hand without(int tile) const { return replacing(suitOf(tile), suit(suitOf(tile)).without(rankOf(tile))); }
    /// Adding needs room for every copy, and subtracting a part that the hand holds().
    Hand operator+(const Hand& more) const;
    Hand operator-(const Hand& part) const;

    /// Such a hand is one tile short of sets and a pair, so it has 1, 4, 7, 10 or 13 tiles.
    constexpr bool awaitsDraw() const { return size() % 3 == 1; }
    /// Such a hand has as many tiles as a finished one: 2, 5, 8, 11 or 14.
    constexpr bool awaitsDiscard() const { return size() % 3 == 2; }
    bool fits(Options options) const { return (kinds() - options.kinds()).empty(); }
    bool holds(const Hand& part) const;

    /// The tiles of which it holds at least so many.
    constexpr TileKinds kinds(int copies = 1) const {
        TileKinds held;
        for (int which = 0; which < kSuits; ++which)
            if (suit(which) != Suit())
                held = held | suit(which).kinds(copies).inSuit(which);
        return held;
    }
    constexpr TileKinds heldInFull() const { return kinds(kCopies); }
    std::vector<int> tiles() const;
    std::string text() const { return textOf(tiles()); }

    bool operator==(const Hand&) const = default;

private:
    constexpr Hand replacing(int which, Suit other) const {
        Hand changed = *this;
        changed.suits_[static_cast<std::size_t>(which)] = other;
        return changed;
    }

    std::array<Suit, kSuits> suits_{};
};

/// Four of each tile.
const Hand& fullSet(Options options);

} // namespace tablemate::majan
