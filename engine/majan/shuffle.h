#pragma once

#include "engine/majan/hand.h"
#include "engine/majan/position.h"

#include <optional>
#include <random>

namespace tablemate::majan {

/// The same seed gives the same order on every system and in every release, because deals are shared by number.
std::vector<int> shuffled(const Hand& tiles, std::mt19937& random);

/// Deals a hand from a shuffled set of tiles.
Hand randomHand(int size, Options options, std::mt19937& random);
/// One that is worth asking about. Any deal of one suit is. Real tiles are dealt far from ready, so such a hand is
/// made from a finished one, with up to `swaps` tiles changed.
Hand randomPuzzle(int size, int swaps, Options options, std::mt19937& random);
Hand randomReadyHand(int size, Options options, std::mt19937& random);

/// Some tiles of the wall that would make the hand a ready one of `size`, or nothing if no tiles would. Needs a hand
/// of at most that size, which is 1, 4, 7, 10 or 13.
std::optional<Hand> fillingFor(const Position& position, int size, std::mt19937& random);

} // namespace tablemate::majan
