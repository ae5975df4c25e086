#pragma once

#include "engine/majan/odds.h"

namespace tablemate::majan {

// The two ways in which odds.cpp counts the orders of draws that win. One suit has few enough handfuls to table them
// all. Full tiles have far more, but most positions are too far from finished to need a look.

/// The largest walls have 39 * 38 * 37 * 36 * 35 * 34 orders, and 135 * 134 * 133 * 132.
using Orders = std::uint32_t;

constexpr Orders ordersOf(int tiles, int draws) {
    Orders orders = 1;
    for (int drawn = 0; drawn < draws; ++drawn)
        orders *= static_cast<Orders>(tiles - drawn);
    return orders;
}

double digitChance(const Position& position, const Horizon& horizon);
Chances digitDiscardChances(const Position& position, const Horizon& horizon);

double fullChance(const Position& position, const Horizon& horizon);
Chances fullDiscardChances(const Position& position, const Horizon& horizon);

} // namespace tablemate::majan
