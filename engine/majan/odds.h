#pragma once

#include "engine/majan/position.h"

#include <functional>

/// The exact chance of finishing within some draws. Every tile of the wall is equally likely next, each discard is the
/// best one for the draws that remain, and none returns. Chances from one call that are equal compare as equal.
namespace tablemate::majan {

inline constexpr int kMostDraws = 6;
inline constexpr int kUsualDraws = 3;

/// How far to look ahead, and how to give up.
struct Horizon {
    int draws = kUsualDraws;           ///< 0 to kMostDraws.
    std::function<bool()> isCancelled; ///< Asked many times a millisecond. Once true, the sum throws Cancelled.
};

struct Cancelled : std::exception {};

/// By discarded digit, the chance of the hand that is left. 0 for a digit that is not held.
using Chances = std::array<double, kDigits>;

/// Needs a hand that awaitsDraw().
double chanceOf(const Position& position, const Horizon& horizon);

/// Needs a hand that awaitsDiscard().
Chances discardChances(const Position& position, const Horizon& horizon);

/// The discardChances() after each draw, for less than they cost one by one. Needs a hand that awaitsDraw().
std::array<Chances, kDigits> swapChances(const Position& position, const Horizon& horizon);

} // namespace tablemate::majan
