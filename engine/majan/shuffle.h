#pragma once

#include "engine/majan/hand.h"

#include <random>

namespace tablemate::majan {

/// The same seed gives the same order on every system and in every release, because deals are shared by number.
std::vector<int> shuffled(const Hand& tiles, std::mt19937& random);

/// Dealt from a shuffled set of tiles.
Hand randomHand(int size, Options options, std::mt19937& random);
/// One that is worth asking about. Any deal of one suit is. Real tiles are dealt far from ready, so such a hand is
/// made from a finished one, with up to `swaps` tiles changed.
Hand randomPuzzle(int size, int swaps, Options options, std::mt19937& random);
Hand randomReadyHand(int size, Options options, std::mt19937& random);

} // namespace tablemate::majan
