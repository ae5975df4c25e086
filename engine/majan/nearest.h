#pragma once

#include "engine/majan/hand.h"

namespace tablemate::majan {

/// Tiles that a player would keep together.
struct Block {
    enum class Kind : std::uint8_t { Triplet, Run, Pair, Orphans, PartSet, LeftOver };

    Kind kind = Kind::LeftOver;
    /// A part-set or the pair takes in any spare tile that gives it another way to be a set, as the 1 does in 133.
    Hand tiles;
    TileKinds needs; ///< The draws that would make a set of some of them, or the pair of a single tile.

    bool operator==(const Block&) const = default;
};

/// Any tiles, grouped as near to a finished hand as they come. The blocks are in tile order, and whatever is left over
/// is one block at the end. Seven pairs and thirteen orphans count from 13 tiles, where they are nearer.
/// `sets` is how many the finished hand has. The tiles must be too few for more.
std::vector<Block> nearestGrouping(const Hand& hand, Options options, int sets = kFullHand / 3);

} // namespace tablemate::majan
