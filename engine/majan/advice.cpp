#include "engine/majan/advice.h"

#include "engine/majan/arrangement.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

// For both of these, lower is better.
std::pair<int, int> thumbRank(const Advice& advice) {
    return {advice.outlook.distance, -advice.helpfulLeft};
}
std::pair<double, std::pair<int, int>> exactRank(const Advice& advice) {
    return {-advice.chance, thumbRank(advice)};
}

std::vector<Advice> rankedBy(const Chances& chances, const Position& position) {
    std::vector<Advice> discards;
    for (const int tile : position.hand.kinds())
        discards.emplace_back(tile, position.discarding(tile), chances[tile]);
    std::ranges::stable_sort(discards, {}, exactRank);
    return discards;
}

} // namespace

Advice::Advice(int tile, const Position& left, double chanceLeft)
    : discard(tile), after(left), chance(chanceLeft), outlook(majan::outlook(left)) {
    helpfulLeft = after.wall().count(outlook.helpful);
}

bool Advice::equals(const Advice& other) const {
    return chance == other.chance && (chance > 0 || thumbRank(*this) == thumbRank(other));
}

void sortByRuleOfThumb(std::vector<Advice>& discards) {
    std::ranges::stable_sort(discards, {}, thumbRank);
}

std::vector<Advice> rankedDiscards(const Position& position, const Horizon& horizon) {
    return rankedBy(discardChances(position, horizon), position);
}

std::optional<Advice> ruleOfThumbMistake(std::vector<Advice> ranked) {
    const double best = ranked.front().chance;
    sortByRuleOfThumb(ranked);
    // With full tiles it often trails by a hair, which is not worth a word.
    const double worthAWord = ranked.front().after.options.isFull() ? 0.97 * best : best;
    return ranked.front().chance < worthAWord ? std::optional(ranked.front()) : std::nullopt;
}

std::optional<Reason> reasonForBest(const std::vector<Advice>& ranked) {
    const std::optional<Advice> rival = ruleOfThumbMistake(ranked);
    if (!rival)
        return std::nullopt;
    const Advice& best = ranked.front();
    Reason reason{*rival};
    const auto toBeat = thumbRank(reason.rival.outlook.distance < best.outlook.distance ? reason.rival : best);
    for (const int draw : best.after.wall().kinds() - best.outlook.waits()) {
        const Position drawn = best.after.drawing(draw);
        for (const int discard : drawn.hand.kinds())
            if (thumbRank(Advice(discard, drawn.discarding(discard))) < toBeat)
                reason.improving = reason.improving | TileKinds::of(draw);
    }
    return reason.improving.empty() ? std::nullopt : std::optional(reason);
}

TileKinds furiten(const Position& position, TileKinds discarded) {
    return finishingTiles(arrangements(position.hand, position.options)) & discarded;
}

std::vector<Swap> rankedSwaps(const Position& position, const Horizon& horizon) {
    const std::array<Chances, kTiles> chances = swapChances(position, horizon);
    std::vector<Swap> swaps;
    for (const int draw : (position.wall().kinds() - outlook(position).waits())) {
        const std::vector<Advice> discards = rankedBy(chances[draw], position.drawing(draw));
        const Advice& lettingItGo = *std::ranges::find(discards, draw, &Advice::discard);
        if (exactRank(discards.front()) < exactRank(lettingItGo))
            swaps.push_back({draw, discards.front(), reasonForBest(discards)});
    }
    std::ranges::stable_sort(swaps, {}, [](const Swap& swap) { return exactRank(swap.best); });
    return swaps;
}

} // namespace tablemate::majan
