#include "engine/majan/hand.h"

namespace tablemate::majan {
namespace {

void collectHands(Hand hand, int lowest, int size, std::vector<Hand>& hands) {
    if (hand.size() == size) {
        hands.push_back(hand);
        return;
    }
    for (int digit = lowest; digit < kDigits; ++digit)
        if (hand.copiesLeft(digit) > 0)
            collectHands(hand.with(digit), digit, size, hands);
}

} // namespace

std::vector<int> TileKinds::list() const {
    std::vector<int> digits;
    for (int digit = 0; digit < kDigits; ++digit)
        if (contains(digit))
            digits.push_back(digit);
    return digits;
}

Hand Hand::of(const std::vector<int>& tiles) {
    Hand hand;
    for (const int digit : tiles)
        hand = hand.with(digit);
    return hand;
}

TileKinds Hand::kinds() const {
    unsigned held = 0;
    for (int digit = 0; digit < kDigits; ++digit)
        held |= unsigned{count(digit) > 0} << digit;
    return TileKinds(held);
}

TileKinds Hand::heldInFull() const {
    unsigned digits = 0;
    for (std::uint64_t fours = counts() & 0x44'4444'4444; fours != 0; fours &= fours - 1)
        digits |= 1U << (std::countr_zero(fours) / 4);
    return TileKinds(digits);
}

std::vector<int> Hand::tiles() const {
    std::vector<int> all;
    for (int digit = 0; digit < kDigits; ++digit)
        all.insert(all.end(), static_cast<std::size_t>(count(digit)), digit);
    return all;
}

std::string Hand::text() const {
    std::string digits;
    for (int digit = 0; digit < kDigits; ++digit)
        digits.append(static_cast<std::size_t>(count(digit)), static_cast<char>('0' + digit));
    return digits;
}

Hand fullSet(Options options) {
    Hand all;
    for (int tile = options.lowest() * kCopies; tile < kDigits * kCopies; ++tile)
        all = all.with(tile / kCopies);
    return all;
}

std::vector<Hand> allHands(int size, Options options) {
    std::vector<Hand> hands;
    collectHands({}, options.lowest(), size, hands);
    return hands;
}

} // namespace tablemate::majan
