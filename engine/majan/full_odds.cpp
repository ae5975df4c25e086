#include "engine/majan/counting.h"

#include <unordered_map>

namespace tablemate::majan {

namespace {

/// With no draw to spare, only a helpful one will do.
TileKinds drawsInTime(const Shortfall& shortfall, int draws) {
    return shortfall.tiles() < draws ? kRealTiles : shortfall.helpful();
}

/// What a hand can do with its last two draws, whatever the wall.
struct Endgame {
    TileKinds waits;
    std::vector<std::pair<int, TileKinds>> swaps; ///< A draw and the waits after some discard, in order of draw.
};

Orders winsInTwo(const Endgame& endgame, const Hand& wall) {
    int wins = wall.count(endgame.waits) * (wall.size() - 1);
    for (auto swap = endgame.swaps.begin(); swap != endgame.swaps.end();) {
        const int draw = swap->first;
        int most = 0;
        for (; swap != endgame.swaps.end() && swap->first == draw; ++swap)
            most = std::max(most, wall.count(swap->second) - int{swap->second.contains(draw)});
        wins += wall.count(draw) * most;
    }
    return static_cast<Orders>(wins);
}

/// Tries every draw and every discard that could still finish in time, and remembers each position.
class Search {
public:
    Search(const Position& position, const Horizon& horizon)
        : wall_(position.wall()), draws_(std::min(horizon.draws, wall_.size())), horizon_(horizon) {}

    double chanceOf(const Hand& hand) {
        if (Shortfall(hand).tiles() > draws_)
            return 0;
        return static_cast<double>(winsBeforeDraw(hand, wall_, draws_)) / ordersOf(wall_.size(), draws_);
    }

private:
    using Key = std::pair<Hand, Hand>; ///< The hand and the wall, whose size tells the draws left.
    struct KeyHash {
        std::size_t operator()(const Hand& hand) const {
            std::uint64_t hash = 0;
            for (int suit = kCharacters; suit <= kHonours; ++suit)
                hash = std::rotl(hash ^ hand.suit(suit).counts(), 23) * 0x9E37'79B9'7F4A'7C15;
            return static_cast<std::size_t>(hash);
        }
        std::size_t operator()(const Key& key) const { return (*this)(key.first) + 3 * (*this)(key.second); }
    };

    Orders winsBeforeDraw(const Hand& hand, const Hand& wall, int draws) {
        if (draws == 1)
            return static_cast<Orders>(wall.count(waitsOf(hand)));
        if (draws == 2)
            return winsInTwo(endgameOf(hand), wall);
        const auto [known, isNew] = wins_.try_emplace({hand, wall});
        Orders& wins = known->second; // A reference outlasts a rehash.
        if (!isNew)
            return wins;
        if (horizon_.isCancelled && horizon_.isCancelled())
            throw Cancelled();

        for (const int tile : wall.kinds() & drawsInTime(Shortfall(hand), draws))
            wins +=
                static_cast<Orders>(wall.count(tile)) * winsAfterDraw(hand.with(tile), wall.without(tile), draws - 1);
        return wins;
    }

    Orders winsAfterDraw(const Hand& hand, const Hand& wall, int draws) {
        const Shortfall shortfall(hand);
        if (shortfall.tiles() == 0)
            return ordersOf(wall.size(), draws);
        Orders most = 0;
        for (const int tile : shortfall.discardsWithin(draws))
            most = std::max(most, winsBeforeDraw(hand.without(tile), wall, draws));
        return most;
    }

    /// The same hand comes up with many walls.
    const Endgame& endgameOf(const Hand& hand) {
        const auto [known, isNew] = endgames_.try_emplace(hand);
        Endgame& endgame = known->second;
        if (!isNew)
            return endgame;
        const Shortfall now(hand);
        endgame.waits = now.tiles() == 1 ? waitsOf(hand) : TileKinds();
        for (const int draw : drawsInTime(now, 2) - endgame.waits - hand.heldInFull()) {
            const Hand larger = hand.with(draw);
            for (const int discard : Shortfall(larger).discardsWithin(1))
                endgame.swaps.emplace_back(draw, waitsOf(larger.without(discard)));
        }
        return endgame;
    }

    /// Needs a hand that is ready. Many swaps lead to each.
    TileKinds waitsOf(const Hand& hand) {
        const auto [known, isNew] = waits_.try_emplace(hand);
        if (isNew)
            known->second = Shortfall(hand).helpful();
        return known->second;
    }

    Hand wall_;
    int draws_;
    const Horizon& horizon_;
    std::unordered_map<Key, Orders, KeyHash> wins_;
    std::unordered_map<Hand, Endgame, KeyHash> endgames_;
    std::unordered_map<Hand, TileKinds, KeyHash> waits_;
};

} // namespace

double fullChance(const Position& position, const Horizon& horizon) {
    return Search(position, horizon).chanceOf(position.hand);
}

Chances fullDiscardChances(const Position& position, const Horizon& horizon) {
    Search search(position, horizon);
    Chances chances{};
    for (const int tile : position.hand.kinds())
        chances[tile] = search.chanceOf(position.hand.without(tile));
    return chances;
}

} // namespace tablemate::majan
