#include "engine/majan/odds.h"

#include "engine/majan/counting.h"

namespace tablemate::majan {

double chanceOf(const Position& position, const Horizon& horizon) {
    return position.options.isFull() ? fullChance(position, horizon) : digitChance(position, horizon);
}

Chances discardChances(const Position& position, const Horizon& horizon) {
    return position.options.isFull() ? fullDiscardChances(position, horizon) : digitDiscardChances(position, horizon);
}

std::array<Chances, kTiles> swapChances(const Position& position, const Horizon& horizon) {
    if (!position.options.isFull())
        return digitSwapChances(position, horizon);
    std::array<Chances, kTiles> chances{};
    for (const int draw : position.wall().kinds())
        chances[draw] = fullDiscardChances(position.drawing(draw), horizon);
    return chances;
}

} // namespace tablemate::majan
