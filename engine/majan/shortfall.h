#pragma once

#include "engine/majan/hand.h"
#include "engine/majan/suit_tables.h"

namespace tablemate::majan {

/// How many tiles a hand of real tiles lacks to be finished, as sets and a pair, seven pairs or thirteen orphans. That
/// is its distance plus one. It follows a draw or a discard far quicker than it is made. The first builds the tables,
/// and all are safe to use from several threads.
class Shortfall {
public:
    /// A sensible player aims for seven pairs or thirteen orphans only when they are near.
    enum class Aims : std::uint8_t { All, Sensible };

    /// Needs a hand that awaitsDraw() or awaitsDiscard().
    explicit Shortfall(const Hand& hand, Aims aims = Aims::All);

    /// Draws and discards must take turns.
    void draw(int tile);
    void discard(int tile);

    int tiles() const { return std::min({asSets_, asPairs_, asOrphans_}); }
    /// The draws that lower it. Needs a hand that awaits a draw.
    TileKinds helpful() const;
    /// The discards after which it is at most `most`. Needs a hand that awaits a discard.
    TileKinds discardsWithin(int most) const;
    /// The tiles that are held once, with nothing of their suit within two ranks.
    TileKinds lone() const;

private:
    void count(int tile, int otherCopies, int change);
    void addUp();
    int copiesOf(int tile) const;
    int asSetsWith(int suit, int changeOfCode) const {
        return lacking_[suit][tables_->profileOf(suit, codes_[suit] + changeOfCode)];
    }

    const SuitTables* tables_;
    Aims aims_;
    int sets_;
    std::array<TileKinds, kCopies> beyond_; ///< The tiles of which more than 0, 1, 2 and 3 are held.
    int kinds_ = 0;
    int pairs_ = 0;
    int orphans_ = 0;
    std::array<int, kSuits> codes_{};
    std::array<SuitTables::Profile, kSuits> profiles_{};
    std::array<const std::uint8_t*, kSuits> lacking_{}; ///< Each suit has a table, given the other three.
    int asSets_ = 0;
    int asPairs_ = kMaxTiles;
    int asOrphans_ = kMaxTiles;
};

} // namespace tablemate::majan
