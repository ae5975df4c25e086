#pragma once

#include "engine/scorekeeper/input/key.h"
#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// The seat that a letter key names, or kNobody: by the seat's letter, or by an initial outside A to Z that only one
/// player has. If a key could mean two, it goes to the initial, unless the other player has no second key.
PlayerId seatFor(const State& state, Key key);

} // namespace tablemate::threeman
