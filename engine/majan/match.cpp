#include "engine/majan/match.h"

#include "engine/majan/advice.h"
#include "engine/majan/shuffle.h"

#include <random>

namespace tablemate::majan {
namespace {

/// `place` is 0 for the starter.
Hand dealtTo(std::ptrdiff_t place, const std::vector<int>& tiles) {
    return Hand::of({tiles.begin() + place * kFullHand, tiles.begin() + (place + 1) * kFullHand});
}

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

Round::Round(Options options, const std::vector<int>& tiles, Side starter)
    : wall_(tiles.begin() + kFullHand + kFullHand, tiles.end()), toMove_(starter) {
    wall_.resize(std::min(wall_.size(), std::size_t{2} * kWholeHand));
    for (const Side side : {Side::Player, Side::Computer})
        hands_.emplace_back(Position{dealtTo(side == starter ? 0 : 1, tiles), options});
    draw();
}

Round Round::dealt(Options options, unsigned seed, Side starter) {
    std::mt19937 random(seed);
    for (;;) {
        const std::vector<int> tiles = shuffled(fullSet(options), random);
        if (!outlook(dealtTo(0, tiles), options).isReady() && !outlook(dealtTo(1, tiles), options).isReady())
            return {options, tiles, starter};
    }
}

bool Round::allows(Move move) const {
    const Position& position = hand(toMove_).position();
    switch (move.kind) {
    case Move::Kind::Draw: return !isOver_ && position.hand.awaitsDraw();
    case Move::Kind::Discard:
        return !isOver_ && position.hand.awaitsDiscard() && position.options.allows(move.tile) &&
               position.hand.count(move.tile) > 0;
    case Move::Kind::Call: return !isOver_;
    case Move::Kind::NextRound: break;
    }
    return false;
}

void Round::play(Move move) {
    const bool canWin = hand(toMove_).canWin();
    if (move.kind == Move::Kind::Call) {
        winner_ = canWin ? toMove_ : otherThan(toMove_);
        isOver_ = true;
        return;
    }
    if (canWin && toMove_ == Side::Player)
        passedWins_.push_back(hand(toMove_));
    if (move.kind == Move::Kind::Discard) {
        handOf(toMove_).discard(move.tile);
        toMove_ = otherThan(toMove_);
        handOf(toMove_).offer(move.tile);
    } else if (drawsLeft() > 0) {
        draw();
    } else {
        isOver_ = true;
    }
}

void Round::draw() {
    // Of the tiles after this one, the other side gets the first.
    handOf(toMove_).draw(*(wall_.end() - drawsLeft()), (drawsLeft() - 1) / 2);
}

Move moveOf(Opponent opponent, const PlayedHand& hand, unsigned luck) {
    constexpr unsigned kWinsPerOversight = 4;
    const bool isEasy = opponent == Opponent::Easy;
    if (hand.canWin() && (!isEasy || luck % kWinsPerOversight != 0))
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
