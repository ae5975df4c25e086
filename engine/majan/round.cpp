#include "engine/majan/round.h"

#include "engine/majan/shuffle.h"

namespace tablemate::majan {
namespace {

/// `place` is 0 for the starter.
Hand dealtTo(std::ptrdiff_t place, const std::vector<int>& tiles) {
    return Hand::of({tiles.begin() + place * kFullHand, tiles.begin() + (place + 1) * kFullHand});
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

} // namespace tablemate::majan
