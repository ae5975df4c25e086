#pragma once

#include "engine/majan/position.h"

#include <functional>
#include <optional>

/// The exact chance of finishing within some draws. Every tile of the wall is equally likely next, each discard is the
/// best one for the draws that remain, and none returns. Chances from one call that are equal compare as equal.
namespace tablemate::majan {

inline constexpr int kMostDraws = 6;  ///< This is for the digit games.
inline constexpr int kUsualDraws = 3; ///< This is for the digit games.
inline constexpr int kWholeHand = 18; ///< About as many draws as a player gets with full tiles.

constexpr int mostDraws(Options options) {
    return options.hasLongHands() ? kWholeHand : kMostDraws;
}

/// Over more draws than this, a chance can only be estimated.
constexpr int mostExactDraws(Options options) {
    return options.hasLongHands() ? 4 : kMostDraws;
}

/// How far advice looks ahead unless it is told, once so many turns have been played.
constexpr int usualDraws(Options options, int turns = 0) {
    return options.hasLongHands() ? std::max(1, kWholeHand - turns) : kUsualDraws;
}

/// How far to look ahead, and how to give up.
struct Horizon {
    int draws = kUsualDraws;           ///< 0 to mostDraws(), or to mostExactDraws() for the functions below.
    std::function<bool()> isCancelled; ///< It is asked often. Once it is true, the work throws Cancelled.
};

struct Cancelled : std::exception {};

struct Chance {
    double value = 0;
    std::optional<double> error; ///< The standard error of an estimate. An exact chance has none.
};

/// The chance of the hand that each discard leaves, indexed by tile. A tile that is not held has 0.
using Chances = std::array<double, kTiles>;

/// Needs a hand that awaitsDraw().
double chanceOf(const Position& position, const Horizon& horizon);

/// Needs a hand that awaitsDiscard().
Chances discardChances(const Position& position, const Horizon& horizon);

/// The discardChances() after each draw. Needs a hand of digits that awaitsDraw().
std::array<Chances, kTiles> swapChances(const Position& position, const Horizon& horizon);

} // namespace tablemate::majan
