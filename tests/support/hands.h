#pragma once

#include "engine/majan/advice.h"
#include "engine/majan/deal.h"

#include <string_view>

namespace tablemate::test {

inline std::vector<int> digitsOf(std::string_view text) {
    std::vector<int> digits;
    for (const char digit : text)
        digits.push_back(digit - '0');
    return digits;
}

inline majan::Hand handOf(std::string_view text) {
    return majan::Hand::of(digitsOf(text));
}

/// Plays one shuffle of the wall, taking the top discard for the draws that remain.
inline bool winsByTheAdvice(const majan::Position& start, int draws, unsigned seed) {
    majan::Deal deal(start, seed);
    for (deal.draw(); !deal.isOver() && deal.draws() < draws; deal.draw())
        deal.discard(rankedDiscards(deal.position(), {draws - deal.draws()}).front().discard);
    return deal.isWon();
}

} // namespace tablemate::test
