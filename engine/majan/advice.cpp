#include "majan/advice.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

/// Lower is better.
std::pair<int, int> merit(const Advice& advice) {
    return {advice.outlook.distance, -advice.helpfulLeft()};
}

} // namespace

std::vector<Advice> rankedDiscards(Hand hand, Options options) {
    std::vector<Advice> discards;
    for (int digit = 0; digit < kDigits; ++digit)
        if (hand.count(digit) > 0)
            discards.push_back({digit, -1, hand.without(digit), outlook(hand.without(digit), options)});
    std::ranges::stable_sort(discards, {}, merit);
    return discards;
}

std::vector<Advice> improvingSwaps(Hand hand, Options options) {
    const Advice now{.hand = hand, .outlook = outlook(hand, options)};
    std::vector<Advice> swaps;
    for (int draw = options.lowest(); draw < kDigits; ++draw) {
        if (hand.copiesLeft(draw) == 0)
            continue;
        for (Advice swap : rankedDiscards(hand.with(draw), options)) {
            swap.draw = draw;
            if (now.outlook.isReady() ? merit(swap) < merit(now) : swap.outlook.distance < now.outlook.distance)
                swaps.push_back(swap);
        }
    }
    std::ranges::stable_sort(swaps, {}, merit);
    return swaps;
}

Hand randomHand(int size, Options options, std::mt19937& random) {
    std::uniform_int_distribution<int> tiles(options.lowest() * kCopies, kDigits * kCopies - 1);
    Hand hand;
    while (hand.size() < size)
        if (const int tile = tiles(random); tile % kCopies >= hand.count(tile / kCopies))
            hand = hand.with(tile / kCopies);
    return hand;
}

Hand randomReadyHand(int size, Options options, std::mt19937& random) {
    for (;;)
        if (const Hand hand = randomHand(size, options, random); outlook(hand, options).isReady())
            return hand;
}

Hand randomUnreadyHand(Options options, std::mt19937& random) {
    for (;;)
        if (const Hand hand = randomHand(kFullHand, options, random); !outlook(hand, options).isReady())
            return hand;
}

} // namespace tablemate::majan
