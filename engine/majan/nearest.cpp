#include "engine/majan/nearest.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

bool hasNeighbour(const Hand& tiles, int tile) {
    const auto holds = [&](int step) {
        return suitOf(tile) != kHonours && rankOf(tile) + step < kDigits && tiles.count(tile + step) > 0;
    };
    return tiles.count(tile) > 1 || holds(1) || holds(2);
}

/// Lower is nearer.
std::pair<int, bool> remotenessOf(const Nearest& nearest) {
    bool hasStart = false;
    for (const int tile : nearest.leftOver.kinds())
        hasStart = hasStart || hasNeighbour(nearest.leftOver, tile);
    return {nearest.leftOver.size(), !hasStart};
}

/// The lowest tile of `rest` either begins a group or is left over.
Nearest asSetsAndPair(const Hand& rest, Nearest before, bool hasPair) {
    if (rest.size() == 0)
        return before;
    const int tile = *rest.kinds().begin();
    std::vector<Nearest> ways;
    for (const Group::Kind kind : {Group::Kind::Triplet, Group::Kind::Run, Group::Kind::Pair}) {
        const Group group{static_cast<std::uint8_t>(tile), kind};
        const bool isPair = kind == Group::Kind::Pair;
        if ((isPair && hasPair) || (kind == Group::Kind::Run && !beginsRun(tile)) ||
            !rest.holds(Hand::of(group.tiles())))
            continue;
        Nearest with = before;
        with.groups.push_back(group);
        ways.push_back(asSetsAndPair(rest - Hand::of(group.tiles()), with, hasPair || isPair));
    }
    before.leftOver = before.leftOver.with(tile);
    ways.push_back(asSetsAndPair(rest.without(tile), before, hasPair));
    return std::ranges::min(ways, {}, remotenessOf);
}

Nearest asPairs(const Hand& hand) {
    Nearest nearest{.leftOver = hand};
    for (const int tile : hand.kinds(2)) {
        nearest.groups.push_back({static_cast<std::uint8_t>(tile), Group::Kind::Pair});
        nearest.leftOver = nearest.leftOver.without(tile).without(tile);
    }
    return nearest;
}

Nearest asOrphans(const Hand& hand) {
    Hand orphans = Hand::of((hand.kinds() & kOrphans).list());
    if (const TileKinds twice = hand.kinds(2) & kOrphans; !twice.empty())
        orphans = orphans.with(*twice.begin());
    return {{}, orphans, hand - orphans};
}

} // namespace

Nearest nearestGrouping(const Hand& hand, Options options) {
    // A few orphans are held by chance, and make no group that anyone would see.
    constexpr int kFewestOrphans = 10;
    std::vector<Nearest> ways{asSetsAndPair(hand, {}, false)};
    if (hand.size() >= kFullHand && (options.sevenPairs || options.isFull()))
        ways.push_back(asPairs(hand));
    if (hand.size() >= kFullHand && asOrphans(hand).orphans.size() >= kFewestOrphans)
        ways.push_back(asOrphans(hand));
    Nearest nearest = std::ranges::min(ways, {}, [](const Nearest& way) { return way.leftOver.size(); });
    std::ranges::sort(nearest.groups);
    return nearest;
}

} // namespace tablemate::majan
