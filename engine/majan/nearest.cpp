#include "engine/majan/nearest.h"

#include "engine/majan/advice.h"
#include "engine/majan/arrangement.h"

#include <algorithm>
#include <tuple>

namespace tablemate::majan {
namespace {

using BlockKind = Block::Kind;

/// The tiles that make a set with these two, of which `low` is not the higher.
TileKinds thirdsOf(int low, int high, Options options) {
    if (low == high)
        return TileKinds::of(low);
    if (suitOf(low) != suitOf(high) || suitOf(low) == kHonours || high - low > 2)
        return {};
    if (high - low == 2)
        return TileKinds::of(low + 1);
    return TileKinds(std::uint64_t{0b1001} << low >> 1) & options.kinds();
}

/// Tries every way to split a hand into sets, part-sets and single tiles.
class Grouper {
public:
    Grouper(const Hand& hand, Options options, int sets) : hand_(hand), options_(options), setsWanted_(sets) {
        split(hand, 0);
    }

    const std::vector<Block>& best() const { return best_; }
    int distance() const { return 2 * setsWanted_ - std::get<0>(bestWorth_); }

private:
    /// Higher is better: progress, sets, fewer tiles left over, having a pair, and the tiles that are needed. Progress
    /// is two for each set, and one for the pair and for each part-set that there is room for.
    using Worth = std::tuple<int, int, int, bool, int>;

    /// The ways that a block can begin with a tile, as steps up from it. -1 is no tile.
    static constexpr std::array<std::array<int, 2>, 6> kShapes{{{0, 0}, {1, 2}, {0, -1}, {1, -1}, {2, -1}, {-1, -1}}};

    /// Blocks that begin with the same tile are taken in the order of kShapes, so that no split comes up twice.
    void split(const Hand& rest, std::size_t firstShape) {
        if (rest.size() == 0) {
            weigh();
            return;
        }
        const int tile = *rest.kinds().begin();
        for (std::size_t shape = firstShape; shape < kShapes.size(); ++shape) {
            const auto [second, third] = kShapes[shape];
            const int farthest = std::max(second, third);
            if (farthest > 0 && (suitOf(tile) == kHonours || rankOf(tile) + farthest >= kDigits))
                continue;
            Block block{BlockKind::LeftOver, Hand().with(tile)};
            if (third >= 0)
                block = {third == 0 ? BlockKind::Triplet : BlockKind::Run,
                         block.tiles.with(tile + second).with(tile + third)};
            else if (second >= 0)
                block = {BlockKind::PartSet, block.tiles.with(tile + second), needsOf(tile, tile + second)};
            if (!rest.holds(block.tiles) || (second > 0 && third < 0 && block.needs.empty()))
                continue;
            blocks_.push_back(block);
            split(rest - block.tiles, rest.count(tile) > block.tiles.count(tile) ? shape : 0);
            blocks_.pop_back();
        }
    }

    TileKinds needsOf(int one, int other) const {
        return thirdsOf(std::min(one, other), std::max(one, other), options_) - hand_.heldInFull();
    }

    static bool isTwoAlike(const Block& block) {
        return block.kind == BlockKind::PartSet && !block.tiles.kinds(2).empty();
    }

    void weigh() {
        const auto countOf = [this](BlockKind kind) {
            return static_cast<int>(std::ranges::count(blocks_, kind, &Block::kind));
        };
        const int sets = countOf(BlockKind::Triplet) + countOf(BlockKind::Run);
        const bool hasPair = std::ranges::any_of(blocks_, isTwoAlike);
        // Once every set is made, two tiles that differ are no start of another. Each can only become the pair.
        if (sets == setsWanted_ && countOf(BlockKind::PartSet) > int{hasPair})
            return;
        const int progress =
            2 * sets + int{hasPair} + std::min(countOf(BlockKind::PartSet) - int{hasPair}, setsWanted_ - sets);
        if (std::pair(progress, sets) < std::pair(std::get<0>(bestWorth_), std::get<1>(bestWorth_)))
            return;

        const std::vector<Block> blocks = tidied(sets);
        TileKinds needs;
        for (const Block& block : blocks)
            needs = needs | block.needs;
        const int leftOver =
            !blocks.empty() && blocks.back().kind == BlockKind::LeftOver ? blocks.back().tiles.size() : 0;
        if (const Worth worth{progress, sets, -leftOver, hasPair, needs.size()}; worth > bestWorth_) {
            bestWorth_ = worth;
            best_ = blocks;
            // Choosing the pair only now keeps one suit's groups from changing with another's.
            choosePair(best_);
        }
    }

    /// The blocks with each single tile taken in by a neighbour or left over.
    std::vector<Block> tidied(int sets) const {
        std::vector<Block> blocks;
        Hand singles;
        for (const Block& block : blocks_) {
            if (block.kind == BlockKind::LeftOver)
                singles = singles + block.tiles;
            else
                blocks.push_back(block);
        }
        const bool waitsForPair = sets == setsWanted_ && singles.size() == hand_.size() - 3 * setsWanted_;
        Hand leftOver;
        for (const int tile : singles.tiles()) {
            if (waitsForPair && hand_.copiesLeft(tile) > 0)
                blocks.push_back({BlockKind::PartSet, Hand().with(tile), TileKinds::of(tile)});
            else if (!takeIn(tile, blocks))
                leftOver = leftOver.with(tile);
        }
        if (leftOver.size() > 0)
            blocks.push_back({BlockKind::LeftOver, leftOver});
        return blocks;
    }

    /// The tile joins the part-set that it gives the most new ways to be a set, if it is near any.
    bool takeIn(int single, std::vector<Block>& blocks) const {
        Block* host = nullptr;
        TileKinds gained;
        for (Block& block : blocks) {
            TileKinds needs;
            for (const int tile : block.tiles.kinds())
                needs = needs | needsOf(single, tile);
            const bool canJoin = block.kind == BlockKind::PartSet && block.tiles.size() == 2 && !needs.empty();
            if (canJoin && (host == nullptr || (needs - block.needs).size() > gained.size())) {
                host = &block;
                gained = needs - block.needs;
            }
        }
        if (host != nullptr)
            *host = {host->kind, host->tiles.with(single), host->needs | gained};
        return host != nullptr;
    }

    /// The pair is the two alike that have least else to hope for. One that is alone needs nothing.
    static void choosePair(std::vector<Block>& blocks) {
        Block* pair = nullptr;
        for (Block& block : blocks)
            if (isTwoAlike(block) && (pair == nullptr || block.tiles.size() <= pair->tiles.size()))
                pair = &block;
        if (pair == nullptr)
            return;
        pair->kind = BlockKind::Pair;
        // With two alike elsewhere as well, either may become the set.
        if (pair->tiles.size() == 2 && std::ranges::none_of(blocks, isTwoAlike))
            pair->needs = {};
    }

    const Hand& hand_;
    Options options_;
    int setsWanted_;
    std::vector<Block> blocks_;
    std::vector<Block> best_;
    Worth bestWorth_{-1, 0, 0, false, 0};
};

std::vector<Block> asPairs(const Hand& hand) {
    std::vector<Block> blocks;
    Hand rest = hand;
    for (const int tile : hand.kinds(2)) {
        blocks.push_back({BlockKind::Pair, Hand::of({tile, tile})});
        rest = rest.without(tile).without(tile);
    }
    // Any single tile may become one of the pairs that are missing.
    for (const int tile : hand.kinds() - hand.kinds(2)) {
        blocks.push_back({BlockKind::PartSet, Hand().with(tile), TileKinds::of(tile)});
        rest = rest.without(tile);
    }
    if (rest.size() > 0)
        blocks.push_back({BlockKind::LeftOver, rest});
    return blocks;
}

std::vector<Block> asOrphans(const Hand& hand) {
    Hand orphans = Hand::of((hand.kinds() & kOrphans).list());
    TileKinds needs = kOrphans;
    if (const TileKinds twice = hand.kinds(2) & kOrphans; !twice.empty()) {
        orphans = orphans.with(*twice.begin());
        needs = kOrphans - hand.kinds();
    }
    std::vector<Block> blocks{{BlockKind::Orphans, orphans, needs}};
    if (orphans != hand)
        blocks.push_back({BlockKind::LeftOver, hand - orphans});
    return blocks;
}

void sortBlocks(std::vector<Block>& blocks) {
    std::ranges::stable_sort(blocks, {}, [](const Block& block) {
        return std::pair(block.kind == BlockKind::LeftOver, block.tiles.tiles());
    });
}

/// Returns the arrangements that have this finished group, each with that group taken out.
std::vector<Arrangement> takingOut(Group group, const std::vector<Arrangement>& ways) {
    std::vector<Arrangement> kept;
    for (Arrangement way : ways) {
        const auto index = static_cast<std::size_t>(std::ranges::find(way.closed(), group) - way.closed().begin());
        if (index == way.closedCount)
            continue;
        way.storage.at(index) = way.storage.at(--way.closedCount);
        kept.push_back(way);
    }
    return kept;
}

/// Finds a finished group that can be set aside while `ways` still show every wait. Sets go before pairs.
std::optional<Group> groupBesideTheWaits(const std::vector<Arrangement>& ways, TileKinds waits) {
    std::optional<Group> found;
    for (const Arrangement& way : ways)
        for (const Group group : way.closed())
            if ((!found || found->kind == Group::Kind::Pair) &&
                (waits - finishingTiles(takingOut(group, ways))).empty())
                found = group;
    return found;
}

std::vector<Block> groupingOfReadyHand(const Position& position, TileKinds waits) {
    std::vector<Arrangement> ways = arrangements(position.hand, position.options);
    std::vector<Block> blocks;
    Hand rest = position.hand;
    while (const std::optional<Group> group = groupBesideTheWaits(ways, waits)) {
        const BlockKind kindOfSet = group->kind == Group::Kind::Run ? BlockKind::Run : BlockKind::Triplet;
        blocks.push_back({group->kind == Group::Kind::Pair ? BlockKind::Pair : kindOfSet, Hand::of(group->tiles())});
        rest = rest - blocks.back().tiles;
        ways = takingOut(*group, ways);
    }
    blocks.push_back({BlockKind::PartSet, rest, waits});
    sortBlocks(blocks);
    return blocks;
}

} // namespace

std::vector<Block> groupingToShow(const Position& position, int sets) {
    const Hand& hand = position.hand;
    const bool hasAllItsTiles = hand.size() / 3 == sets;
    TileKinds useful = position.options.kinds() - position.gone();
    if (hasAllItsTiles && hand.awaitsDraw()) {
        const Outlook ahead = outlook(position);
        if (ahead.isReady())
            return groupingOfReadyHand(position, ahead.waits());
        useful = ahead.helpful;
    } else if (hasAllItsTiles && hand.awaitsDiscard() && !isFinished(hand, position.options)) {
        const std::vector<Advice> discards = discardsByRuleOfThumb(position);
        if (const Advice& best = discards.front(); best.outlook.isReady()) {
            std::vector<Block> blocks = groupingOfReadyHand(position.discarding(best.discard), best.outlook.waits());
            blocks.push_back({BlockKind::LeftOver, Hand().with(best.discard)});
            return blocks;
        }
        useful = {};
        for (const Advice& advice : discards)
            if (advice.outlook.distance == discards.front().outlook.distance)
                useful = useful | advice.outlook.helpful;
    }
    std::vector<Block> blocks = nearestGrouping(hand, position.options, sets);
    for (Block& block : blocks)
        if (block.kind != BlockKind::Orphans)
            block.needs = block.needs & useful;
    return blocks;
}

std::vector<Block> nearestGrouping(const Hand& hand, Options options, int sets) {
    const Grouper asSets(hand, options, sets);
    std::vector<Block> blocks = asSets.best();
    if (hand.size() >= kFullHand) {
        // A few pairs or orphans are held by chance, and make no hand that anyone would see.
        constexpr int kFewestPairs = 5;
        constexpr int kFewestOrphans = 10;
        const int pairs = options.countsSevenPairs() ? hand.kinds(2).size() : 0;
        const int orphans = asOrphans(hand).front().tiles.size();
        if (orphans >= kFewestOrphans && kFullHand - orphans < asSets.distance())
            blocks = asOrphans(hand);
        else if (pairs >= kFewestPairs && kFullHand / 2 - pairs < asSets.distance())
            blocks = asPairs(hand);
    }
    sortBlocks(blocks);
    return blocks;
}

} // namespace tablemate::majan
