#pragma once

#include "engine/majan/position.h"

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

/// The same for showing to a player, where each block's needs must be true on their own:
/// - Every tile that is needed has a copy left and, in a hand that is one short, brings it nearer to winning.
/// - In a ready hand, one block has all the tiles that take part in a wait, and it needs every wait.
/// - A hand that a discard would make ready is grouped as that ready hand, with the discard left over.
std::vector<Block> groupingToShow(const Position& position, int sets);

} // namespace tablemate::majan
