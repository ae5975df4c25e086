#include "engine/majan/match.h"

#include "engine/majan/advice.h"

#include <random>

namespace tablemate::majan {
namespace {

/// One of many unrelated numbers that a seed gives.
unsigned derived(unsigned seed, std::size_t index) {
    std::seed_seq sequence{seed, static_cast<unsigned>(index)};
    std::array<std::uint32_t, 1> number{};
    sequence.generate(number.begin(), number.end());
    return number.front();
}

Round roundOf(Options options, unsigned seed, int before) {
    return Round::dealt(options, derived(seed, static_cast<std::size_t>(before)),
                        before % 2 == 0 ? Side::Player : Side::Computer);
}

int looseDiscard(const Position& position, unsigned luck) {
    std::vector<Advice> discards = discardsByRuleOfThumb(position);
    const int nearest = discards.front().outlook.distance;
    std::erase_if(discards, [nearest](const Advice& advice) { return advice.outlook.distance > nearest; });
    return discards[luck % discards.size()].discard;
}

} // namespace

Move moveOf(Opponent opponent, const PlayedHand& hand, unsigned luck) {
    constexpr unsigned kWinsPerOversight = 4;
    const bool isEasy = opponent == Opponent::Easy;
    if (hand.canWin() && !(isEasy && luck % kWinsPerOversight == 0))
        return {Move::Kind::Call};
    if (hand.offered())
        return {Move::Kind::Draw};
    if (isEasy)
        return {Move::Kind::Discard, looseDiscard(hand.position(), luck / kWinsPerOversight)};
    return {Move::Kind::Discard, rankedDiscards(hand.position(), {hand.turns().back().horizon()}).front().discard};
}

Match::Match(Options options, Opponent opponent, unsigned seed)
    : options_(options), opponent_(opponent), seed_(seed), round_(roundOf(options, seed, 0)) {}

std::optional<Side> Match::winner() const {
    for (const Side side : {Side::Player, Side::Computer})
        if (wins(side) == winsNeeded())
            return side;
    return std::nullopt;
}

Move Match::computersMove() const {
    return moveOf(opponent_, round_.hand(Side::Computer), derived(~seed_, moves_.size()));
}

bool Match::allows(Move move) const {
    return move.kind == Move::Kind::NextRound ? round_.isOver() && !winner() : round_.allows(move);
}

void Match::play(Move move) {
    moves_.push_back(move);
    if (move.kind == Move::Kind::NextRound)
        round_ = roundOf(options_, seed_, ++roundsBefore_);
    else
        round_.play(move);
    if (const std::optional<Side> side = round_.winner())
        ++wins_.at(static_cast<std::size_t>(*side));
}

} // namespace tablemate::majan
