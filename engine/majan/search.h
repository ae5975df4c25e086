#pragma once

#include "engine/majan/hand.h"

namespace tablemate::majan {

struct Listing {
    Suit hand;
    TileKinds waits;
    std::uint8_t arrangements = 0;
    std::uint8_t distance = 0;
};

struct Range {
    int lowest = 0;
    int highest = 255;

    bool contains(int value) const { return value >= lowest && value <= highest; }
};

struct Query {
    enum class Order : std::uint8_t { Hand, Waits, TilesLeft, Arrangements, Distance };

    TileKinds waits;
    bool exactWaits = false;
    Range waitCount;
    Range arrangements;
    Range distance;
    Suit held;
    Order order = Order::Hand;
    bool descending = false;
};

using Histogram = std::array<int, kDigits + 1>;

struct Matches {
    std::vector<Listing> listings;
    /// It counts the hands by their number of waits. It ignores Query::waitCount, to show what each choice would give.
    Histogram histogram{};
};

/// Lists every hand of one size (1, 4, 7, 10 or 13) in a digit game, sorted as text.
std::vector<Listing> catalogue(int size, Options options);

Matches search(const std::vector<Listing>& catalogue, const Query& query);

} // namespace tablemate::majan
