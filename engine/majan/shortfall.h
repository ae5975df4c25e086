#pragma once

#include "engine/majan/hand.h"
#include "engine/majan/suit_tables.h"

namespace tablemate::majan {

/// How many tiles a hand of real tiles lacks to be finished, as sets and a pair, seven pairs or thirteen orphans. That
/// is its distance plus one. The first builds the tables, and all are safe to use from several threads.
class Shortfall {
public:
    /// Needs a hand that awaitsDraw() or awaitsDiscard().
    explicit Shortfall(const Hand& hand);

    int tiles() const { return std::min({asSets_, asPairs_, asOrphans_}); }
    /// The draws that lower it. Needs a hand that awaitsDraw().
    TileKinds helpful() const;
    /// The discards after which it is at most `most`. Needs a hand that awaitsDiscard().
    TileKinds discardsWithin(int most) const;

private:
    int asSetsWith(int suit, int changeOfCode) const;
    int asPairs(TileKinds pairs, TileKinds held) const;
    int asOrphans(TileKinds pairs, TileKinds held) const;

    const Hand& hand_;
    const SuitTables& tables_;
    TileKinds held_;
    TileKinds pairs_;
    int sets_;
    std::array<int, kSuits> codes_{};
    std::array<SuitTables::Profile, kSuits> otherSuits_{};
    int asSets_ = 0;
    int asPairs_ = 0;
    int asOrphans_ = 0;
};

} // namespace tablemate::majan
