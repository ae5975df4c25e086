#include "engine/majan/hand.h"

#include <functional>

namespace tablemate::majan {

Hand Hand::of(const std::vector<int>& tiles) {
    Hand hand;
    for (const int tile : tiles)
        hand = hand.with(withoutRed(tile));
    return hand;
}

Hand Hand::operator+(const Hand& more) const {
    Hand sum;
    std::ranges::transform(suits_, more.suits_, sum.suits_.begin(), std::plus());
    return sum;
}

Hand Hand::operator-(const Hand& part) const {
    Hand rest;
    std::ranges::transform(suits_, part.suits_, rest.suits_.begin(), std::minus());
    return rest;
}

bool Hand::holds(const Hand& part) const {
    return std::ranges::equal(suits_, part.suits_, &Suit::holds);
}

std::vector<int> Hand::tiles() const {
    std::vector<int> all;
    for (const int tile : kinds())
        all.insert(all.end(), static_cast<std::size_t>(count(tile)), tile);
    return all;
}

const Hand& fullSet(Options options) {
    const auto fourOfEach = [](TileSet set) {
        const Hand one = Hand::of(Options{set}.kinds().list());
        return one + one + one + one;
    };
    static const std::array sets{fourOfEach(TileSet::ZeroToNine), fourOfEach(TileSet::OneToNine),
                                 fourOfEach(TileSet::Full)};
    return sets.at(static_cast<std::size_t>(options.set));
}

} // namespace tablemate::majan
