#pragma once

#include "engine/majan/position.h"

#include <random>

namespace tablemate::majan {

/// A hand being played against a wall whose order is fixed.
class Deal {
public:
    static constexpr int kFirstFullNumber = 1'000'000;
    static constexpr int kHighestNumber = 1'999'999;

    /// Thirteen tiles that are not ready. The number, from 1 up, settles the options too.
    static Deal numbered(int number);
    static int randomNumber(Options options, std::mt19937& random);

    /// Plays on from any hand that awaitsDraw().
    Deal(const Position& start, unsigned seed);

    /// 0 unless it is a numbered deal.
    int number() const { return number_; }
    unsigned seed() const { return seed_; }
    const Position& start() const { return start_; }
    const Position& position() const { return position_; }
    /// The position just before one of the draws made so far, counted from 0.
    Position positionBefore(int turn) const;
    int drawAt(int turn) const { return wall_.at(static_cast<std::size_t>(turn)); }
    int draws() const { return draws_; }
    const std::vector<int>& discards() const { return discards_; }

    /// For each call of a win, right or wrong, the number of draws made by then.
    const std::vector<int>& calls() const { return calls_; }
    bool hasCalled() const { return position_.hand.awaitsDiscard() && !calls_.empty() && calls_.back() == draws_; }
    /// What counts against par: the draws, and one more for each wrong call.
    int score() const { return draws_ + static_cast<int>(calls_.size()) - (hasCalled() && isFinished() ? 1 : 0); }

    bool isFinished() const;
    /// A finished hand must be called, unless the wall's last tile finished it.
    bool isWon() const { return isFinished() && (hasCalled() || draws_ == std::ssize(wall_)); }
    bool isOver() const { return isWon() || draws_ == std::ssize(wall_); }
    bool canDraw() const { return !isOver() && position_.hand.awaitsDraw(); }
    bool canDiscard() const { return !isOver() && position_.hand.awaitsDiscard(); }

    /// These need canDraw(), and canDiscard() with a tile that is held.
    void draw();
    void discard(int tile);
    /// Needs canDiscard(), and not hasCalled().
    void call() { calls_.push_back(draws_); }

    /// The same hand and wall, with nothing played.
    Deal restarted() const;
    bool operator==(const Deal&) const = default;

private:
    int number_ = 0;
    unsigned seed_;
    Position start_;
    Position position_;
    std::vector<int> wall_;
    int draws_ = 0;
    std::vector<int> discards_;
    std::vector<int> calls_;
};

} // namespace tablemate::majan
