#pragma once

#include "engine/majan/position.h"

#include <functional>

/// The exact chance of finishing within some draws. Every tile of the wall is equally likely next, each discard is the
/// best one for the draws that remain, and none returns. Chances from one call that are equal compare as equal.
namespace tablemate::majan {

inline constexpr int kMostDraws = 6;
inline constexpr int kUsualDraws = 3;

constexpr int mostDraws(Options options) {
    return options.isFull() ? 4 : kMostDraws;
}

/// How far to look ahead, and how to give up.
struct Horizon {
    int draws = kUsualDraws;           ///< 0 to mostDraws().
    std::function<bool()> isCancelled; ///< Asked many times a millisecond. Once true, the sum throws Cancelled.
};

struct Cancelled : std::exception {};

/// By discarded tile, the chance of the hand that is left. 0 for a tile that is not held.
using Chances = std::array<double, kTiles>;

/// Needs a hand that awaitsDraw().
double chanceOf(const Position& position, const Horizon& horizon);

/// Needs a hand that awaitsDiscard().
Chances discardChances(const Position& position, const Horizon& horizon);

/// The discardChances() after each draw. Needs a hand that awaitsDraw().
std::array<Chances, kTiles> swapChances(const Position& position, const Horizon& horizon);

} // namespace tablemate::majan
