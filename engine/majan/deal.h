#pragma once

#include "engine/majan/played_hand.h"

#include <random>

namespace tablemate::majan {

/// A hand being played alone, against a wall whose order is fixed. It draws by itself, so a turn is one discard.
class Deal {
public:
    static constexpr int kFirstFullNumber = 1'000'000;
    static constexpr int kHighestNumber = 1'999'999;

    /// Thirteen tiles that are not ready. The number, from 1 up, settles the options too.
    static Deal numbered(int number);
    static int randomNumber(Options options, std::mt19937& random);

    /// Plays on from any hand that awaitsDraw(). Needs a tile in the wall.
    Deal(const Position& start, unsigned seed);

    /// Returns 0 unless it is a numbered deal.
    int number() const { return number_; }
    unsigned seed() const { return seed_; }
    const Position& start() const { return start_; }
    const PlayedHand& hand() const { return hand_; }
    const Position& position() const { return hand_.position(); }
    int drawAt(int turn) const { return wall_.at(static_cast<std::size_t>(turn)); }
    int draws() const { return hand_.draws(); }
    /// The whole wall, or with full tiles a whole hand's worth.
    int mostDraws() const { return mostDraws_; }
    /// Raises the limit on draws, for a saved deal that had gone on for longer.
    void allowDraws(int draws) { mostDraws_ = std::clamp(draws, mostDraws_, static_cast<int>(wall_.size())); }

    /// Returns the number of draws that had been made at each call of a win, right or wrong.
    const std::vector<int>& calls() const { return calls_; }
    bool hasCalled() const { return !calls_.empty() && calls_.back() == draws(); }
    /// What counts against par: the draws, and one more for each wrong call.
    int score() const { return draws() + static_cast<int>(calls_.size()) - (hasCalled() && isFinished() ? 1 : 0); }

    bool isFinished() const { return hand_.canWin(); }
    /// A finished hand must be called, unless the last draw finished it.
    bool isWon() const { return isFinished() && (hasCalled() || draws() == mostDraws_); }
    bool isOver() const { return isWon() || draws() == mostDraws_; }

    /// Needs a deal that is not over, and a tile that is held.
    void discard(int tile);
    /// Needs a deal that is not over, and not hasCalled().
    void call() { calls_.push_back(draws()); }

    /// Returns the same hand and wall, with nothing played.
    Deal restarted() const;
    bool operator==(const Deal&) const = default;

private:
    void draw() { hand_.draw(drawAt(draws()), mostDraws_ - draws() - 1); }

    int number_ = 0;
    unsigned seed_;
    Position start_;
    PlayedHand hand_;
    std::vector<int> wall_;
    int mostDraws_;
    std::vector<int> calls_;
};

/// Good play makes par on one wall in this many. With full tiles, most hands are never finished.
constexpr unsigned wallsPerPar(Options options) {
    return options.hasLongHands() ? 5 : 2;
}

/// The fewest draws that finish the hand that often, or 0 if a deal is too short for that. It is exact for digits, up
/// to kMostDraws, and otherwise an estimate. Needs a hand that awaitsDraw().
int parOf(const Position& start);

/// Plays on with the top discard of the advice, and calls a win at once. It throws Cancelled as a Horizon does.
Deal playedByAdvice(Deal deal, const std::function<bool()>& isCancelled = {});

/// The number of a deal that is worth playing: good discards just make par on its wall, and most of them keep the tile
/// just drawn.
int dealWithChoices(Options options, std::mt19937& random);

} // namespace tablemate::majan
