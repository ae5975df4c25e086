#include "engine/majan/odds.h"

#include "engine/majan/counting.h"

namespace tablemate::majan {

double chanceOf(const Position& position, const Horizon& horizon) {
    return position.options.isFull() ? fullChance(position, horizon) : digitChance(position, horizon);
}

Chances discardChances(const Position& position, const Horizon& horizon) {
    return position.options.isFull() ? fullDiscardChances(position, horizon) : digitDiscardChances(position, horizon);
}

} // namespace tablemate::majan
