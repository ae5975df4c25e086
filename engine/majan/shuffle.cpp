#include "engine/majan/shuffle.h"

#include "engine/majan/distance.h"

namespace tablemate::majan {

namespace {

int anyOf(const std::vector<int>& tiles, std::mt19937& random) {
    return tiles[random() % tiles.size()];
}

/// Half of the time from one suit, so that groups overlap as they do in hands that are hard to read.
int anyTile(int favouredSuit, std::mt19937& random) {
    return random() % 2 == 0 ? tileOf(favouredSuit, 1 + static_cast<int>(random() % 9))
                             : anyOf(kRealTiles.list(), random);
}

Hand randomFinishedHand(int size, int favouredSuit, std::mt19937& random) {
    Hand hand;
    while (hand.size() < size) {
        const int tile = anyTile(favouredSuit, random);
        const bool isRun = beginsRun(tile) && random() % 5 != 0;
        Hand group = Hand::of({tile, tile});
        if (hand.size() > 0)
            group = isRun ? Hand::of({tile, tile + 1, tile + 2}) : group.with(tile);
        if ((hand + group).kinds(kCopies + 1).empty())
            hand = hand + group;
    }
    return hand;
}

} // namespace

std::vector<int> shuffled(const Hand& tiles, std::mt19937& random) {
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

Hand randomPuzzle(int size, int swaps, Options options, std::mt19937& random) {
    if (!options.isFull())
        return randomHand(size, options, random);
    const int favouredSuit = kCharacters + static_cast<int>(random() % 3);
    Hand hand = randomFinishedHand(size / 3 * 3 + 2, favouredSuit, random);
    while (hand.size() > size - swaps)
        hand = hand.without(anyOf(hand.tiles(), random));
    while (hand.size() < size)
        if (const int tile = anyTile(favouredSuit, random); hand.copiesLeft(tile) > 0)
            hand = hand.with(tile);
    return hand;
}

Hand randomReadyHand(int size, Options options, std::mt19937& random) {
    for (;;)
        if (const Hand hand = randomPuzzle(size, 0, options, random); outlook(hand, options).isReady())
            return hand;
}

} // namespace tablemate::majan
