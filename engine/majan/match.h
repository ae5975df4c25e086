#pragma once

#include "engine/majan/played_hand.h"

namespace tablemate::majan {

enum class Side : std::uint8_t { Player, Computer };

constexpr Side otherThan(Side side) {
    return side == Side::Player ? Side::Computer : Side::Player;
}

struct Move {
    /// With nothing left to draw, a draw lets the last discard pass. NextRound is a move of the match.
    enum class Kind : std::uint8_t { Draw, Discard, Call, NextRound };

    Kind kind = Kind::Draw;
    int tile = 0; ///< Only a discard has one.

    bool operator==(const Move&) const = default;
};

/// One hand of a match. Two sides take turns to draw from one wall, until one calls a win or the draws run out.
class Round {
public:
    /// `tiles` are the starter's thirteen, the other's thirteen, and then the wall. The starter has drawn.
    Round(Options options, const std::vector<int>& tiles, Side starter);
    /// Neither side is dealt ready. A seed means the same tiles on every system and in every release.
    static Round dealt(Options options, unsigned seed, Side starter);

    const PlayedHand& hand(Side side) const { return hands_.at(static_cast<std::size_t>(side)); }
    /// Once it is over, the side that moved last.
    Side toMove() const { return toMove_; }
    /// Counts the draws of both sides together.
    int mostDraws() const { return static_cast<int>(wall_.size()); }
    int drawsLeft() const { return mostDraws() - hand(Side::Player).draws() - hand(Side::Computer).draws(); }

    bool isOver() const { return isOver_; }
    /// Returns nothing until it is over, or if it is drawn. A wrong call gives the round to the other side.
    std::optional<Side> winner() const { return winner_; }
    /// The player's hand, as it was each time that it could have won and did not call.
    const std::vector<PlayedHand>& passedWins() const { return passedWins_; }

    bool allows(Move move) const;
    /// Needs a move that it allows().
    void play(Move move);

    bool operator==(const Round&) const = default;

private:
    PlayedHand& handOf(Side side) { return hands_.at(static_cast<std::size_t>(side)); }
    void draw();

    std::vector<PlayedHand> hands_;
    std::vector<int> wall_;
    Side toMove_;
    bool isOver_ = false;
    std::optional<Side> winner_;
    std::vector<PlayedHand> passedWins_;
};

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
    /// Returns the moves of both sides.
    const std::vector<Move>& moves() const { return moves_; }

    const Round& round() const { return round_; }
    /// Returns 0 during the first round.
    int roundsBefore() const { return roundsBefore_; }
    int wins(Side side) const { return wins_.at(static_cast<std::size_t>(side)); }
    int winsNeeded() const { return options_.hasLongHands() ? 2 : 5; }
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
