#pragma once

#include "engine/majan/hand.h"

#include <random>

namespace tablemate::majan {

/// The same seed gives the same order on every system and in every release, because deals are shared by number.
std::vector<int> shuffled(Hand tiles, std::mt19937& random);

/// Dealt from a shuffled set of tiles.
Hand randomHand(int size, Options options, std::mt19937& random);
Hand randomReadyHand(int size, Options options, std::mt19937& random);

} // namespace tablemate::majan
