#pragma once

#include "engine/majan/round.h"

namespace tablemate::majan {

/// These are saved by number.
enum class Opponent : std::uint8_t {
    Easy, ///< Keeps its distance but chooses loosely, and overlooks one win in four.
    Sharp ///< Follows the advice.
};

/// An opponent's move, from nothing but its own hand and the discards. `luck` settles whatever it leaves to chance.
Move moveOf(Opponent opponent, const PlayedHand& hand, unsigned luck);

/// A match against the computer. It is a pure function of its seed and its moves.
class Match {
public:
    Match(Options options, Opponent opponent, unsigned seed);

    Options options() const { return options_; }
    Opponent opponent() const { return opponent_; }
    unsigned seed() const { return seed_; }
    /// Those of both sides.
    const std::vector<Move>& moves() const { return moves_; }

    const Round& round() const { return round_; }
    /// From 0.
    int roundsBefore() const { return roundsBefore_; }
    int wins(Side side) const { return wins_.at(static_cast<std::size_t>(side)); }
    int winsNeeded() const { return options_.isFull() ? 2 : 5; }
    std::optional<Side> winner() const;
    bool awaitsComputer() const { return !round_.isOver() && round_.toMove() == Side::Computer; }
    /// Needs awaitsComputer().
    Move computersMove() const;

    bool allows(Move move) const;
    /// Needs a move that it allows().
    void play(Move move);

    bool operator==(const Match&) const = default;

private:
    Options options_;
    Opponent opponent_;
    unsigned seed_;
    std::vector<Move> moves_;
    Round round_;
    int roundsBefore_ = 0;
    std::array<int, 2> wins_{};
};

} // namespace tablemate::majan
