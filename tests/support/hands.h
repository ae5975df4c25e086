#pragma once

#include "engine/majan/advice.h"
#include "engine/majan/deal.h"
#include "engine/majan/match.h"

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

/// "123m44p"
inline majan::Hand realHand(std::string_view text) {
    majan::Hand hand;
    int suit = 0;
    for (const char each : std::string(text.rbegin(), text.rend())) {
        if (each > '9')
            suit = majan::kCharacters + static_cast<int>(std::string_view("mpsz").find(each));
        else
            hand = hand.with(majan::tileOf(suit, each - '0'));
    }
    return hand;
}

inline constexpr majan::Options kFullTiles{majan::TileSet::Full};

inline majan::Options digitGame(bool oneToNine, bool sevenPairs = false) {
    return {oneToNine ? majan::TileSet::OneToNine : majan::TileSet::ZeroToNine, sevenPairs};
}

inline std::vector<majan::Hand> everyHand(int size, majan::Options options) {
    const std::vector<majan::Suit> suits = allSuits(size, options.kinds());
    return {suits.begin(), suits.end()};
}

/// Plays one shuffle of the wall, taking the top discard for the draws that remain.
inline bool winsByTheAdvice(const majan::Position& start, int draws, unsigned seed) {
    majan::Deal deal(start, seed);
    while (!deal.isOver() && !deal.isFinished() && deal.draws() < draws)
        deal.discard(rankedDiscards(deal.position(), {draws - deal.draws()}).front().discard);
    return deal.isFinished();
}

/// Calls every win, and discards by the rule of thumb.
inline majan::Move moveByRuleOfThumb(const majan::PlayedHand& hand) {
    if (hand.canWin())
        return {majan::Move::Kind::Call};
    if (hand.offered())
        return {majan::Move::Kind::Draw};
    return {majan::Move::Kind::Discard, discardByRuleOfThumb(hand.position())};
}

/// The computer's move, the player's by the rule of thumb, or the next round.
inline majan::Move nextMoveOf(const majan::Match& match) {
    if (match.round().isOver())
        return {majan::Move::Kind::NextRound};
    return match.awaitsComputer() ? match.computersMove() : moveByRuleOfThumb(match.round().hand(majan::Side::Player));
}

} // namespace tablemate::test
