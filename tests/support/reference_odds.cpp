#include "tests/support/reference_odds.h"

#include <algorithm>
#include <numeric>

namespace reference {
namespace {

std::uint64_t numberFor(const Counts& counts, std::uint64_t number = 0) {
    for (const int count : counts)
        number = number * 5 + count;
    return number;
}

} // namespace

double Odds::chance(const Counts& hand, const Counts& seen, int draws) {
    Counts held = hand;
    Counts wall{};
    for (int digit = lowest_; digit < 10; ++digit)
        wall[digit] = 4 - hand[digit] - seen[digit];
    return beforeDraw(held, wall, draws);
}

double Odds::beforeDraw(Counts& hand, Counts& wall, int draws) {
    const std::uint64_t key = numberFor(hand, numberFor(wall, draws));
    if (const auto known = chances_.find(key); known != chances_.end())
        return known->second;
    const int tiles = std::accumulate(wall.begin(), wall.end(), 0);
    double sum = 0;
    for (int digit = 0; digit < 10; ++digit) {
        if (wall[digit] == 0)
            continue;
        const double likelihood = static_cast<double>(wall[digit]) / tiles;
        ++hand[digit];
        --wall[digit];
        sum += likelihood * (isFinished(hand) ? 1 : beforeDiscard(hand, wall, draws - 1));
        ++wall[digit];
        --hand[digit];
    }
    chances_[key] = sum;
    return sum;
}

double Odds::beforeDiscard(Counts& hand, Counts& wall, int draws) {
    double best = 0;
    for (int digit = 0; digit < 10 && draws > 0; ++digit) {
        if (hand[digit] == 0)
            continue;
        --hand[digit];
        best = std::max(best, beforeDraw(hand, wall, draws));
        ++hand[digit];
    }
    return best;
}

bool Odds::isFinished(const Counts& hand) {
    const auto [known, isNew] = finished_.try_emplace(numberFor(hand));
    if (isNew)
        known->second = !groupings(hand, sevenPairs_).empty();
    return known->second;
}

} // namespace reference
