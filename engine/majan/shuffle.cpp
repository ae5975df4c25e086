#include "engine/majan/shuffle.h"

#include "engine/majan/distance.h"

namespace tablemate::majan {

std::vector<int> shuffled(Hand tiles, std::mt19937& random) {
    // The standard fixes mt19937's numbers, but not what std::shuffle or a distribution makes of them.
    std::vector<int> order = tiles.tiles();
    for (std::size_t count = order.size(); count > 1; --count)
        std::swap(order[count - 1], order[random() % count]);
    return order;
}

Hand randomHand(int size, Options options, std::mt19937& random) {
    std::vector<int> tiles = shuffled(fullSet(options), random);
    tiles.resize(static_cast<std::size_t>(size));
    return Hand::of(tiles);
}

Hand randomReadyHand(int size, Options options, std::mt19937& random) {
    for (;;)
        if (const Hand hand = randomHand(size, options, random); outlook(hand, options).isReady())
            return hand;
}

} // namespace tablemate::majan
