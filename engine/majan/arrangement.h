#pragma once

#include "engine/majan/hand.h"

#include <span>

namespace tablemate::majan {

struct Group {
    /// These are in the order of their text: 1, 11, 111, 12, 123, 13.
    enum class Kind : std::uint8_t { Single, Pair, Triplet, Adjacent, Run, Gap, Orphans };
    std::uint8_t first = 0; ///< For orphans, it is the tile that is held twice, or 0.
    Kind kind = Kind::Single;
    std::uint8_t lacks = 0; ///< For orphans, it is the tile that is missing, or 0.

    std::vector<int> tiles() const;
    auto operator<=>(const Group&) const = default;
};

enum class Shape : std::uint8_t { Single, Pair, Gap, TwoSided, Edge, SevenPairs, ThirteenOrphans, Finished };

/// A hand read as finished groups and, unless its shape is Finished, one open group that is a tile short.
struct Arrangement {
    std::array<Group, 7> storage{};
    std::uint8_t closedCount = 0;
    Shape shape = Shape::Finished;
    Group open;
    TileKinds finishing; ///< These finish the open group, even if they are exhausted.

    std::span<const Group> closed() const { return {storage.data(), closedCount}; }
    bool isFinished() const { return shape == Shape::Finished; }
    /// `gone` are the tiles with no copy left.
    bool isLive(TileKinds gone) const { return !(finishing - gone).empty(); }
    std::string text() const;
    void appendText(std::string& out) const;
};

/// Lists the arrangements, sorted as text. Needs a hand that awaitsDraw() and fits the options.
std::vector<Arrangement> arrangements(const Hand& hand, Options options);

/// Lists the ways to group a finished hand, sorted as text. Any other has none. Needs a hand that awaitsDiscard().
std::vector<Arrangement> groupings(const Hand& hand, Options options);

/// The waits and the exhausted tiles.
TileKinds finishingTiles(const std::vector<Arrangement>& arrangements);

} // namespace tablemate::majan
