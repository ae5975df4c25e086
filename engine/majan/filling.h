#pragma once

#include "engine/majan/position.h"

#include <optional>
#include <random>

namespace tablemate::majan {

/// Some tiles of the wall that would make the hand a ready one of `size`, or nothing if no tiles would. Needs a hand
/// of at most that size, which is 1, 4, 7, 10 or 13.
std::optional<Hand> fillingFor(const Position& position, int size, std::mt19937& random);

} // namespace tablemate::majan
