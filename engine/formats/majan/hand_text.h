#pragma once

#include "engine/base/text.h"
#include "engine/majan/position.h"

#include <QStringList>

#include <optional>

namespace tablemate {

/// A hand and the tiles known to be elsewhere, each in the order they came. All are digits, or all are real tiles,
/// which may be red fives.
struct HandTiles {
    std::vector<int> held;
    std::vector<int> seen;
    std::vector<int> discarded;
    std::vector<std::vector<int>> called; ///< Sets that lie open on the table. They count as seen.

    /// Counts the held tiles, and three for each called set.
    int size() const { return static_cast<int>(held.size() + 3 * called.size()); }
    std::vector<int> all() const;
    majan::Position position(majan::Options options) const;

    bool areReal() const;
    bool hasZero() const;
    /// Says whether no digit game could hold them.
    bool needFullSet() const;
    /// Digits become characters in the full set, and one suit becomes digits in the others. What cannot stays as it is.
    HandTiles in(majan::TileSet set) const;

    bool operator==(const HandTiles&) const = default;
};

/// The tile set, if the user has insisted on one.
using StatedSet = std::optional<majan::TileSet>;

/// Reads 0 to 14 tiles as people write them. "seen" and "discarded" may follow, each with its tiles. `alsoSeen` counts
/// as if it were written after "seen". Throws InputError.
HandTiles readHand(QStringView written, StatedSet stated = {}, const std::vector<int>& alsoSeen = {});
/// The options that a written hand is answered under. A suit means real tiles and a plain 0 means digits 0-9, whatever
/// was `chosen`.
majan::Options optionsFor(const HandTiles& tiles, majan::Options chosen);
/// Text that reads back as the same tiles.
QString handText(const HandTiles& tiles);

/// Reads a plain list of tiles of any length, with up to four of each. Throws InputError.
std::vector<int> readTiles(QStringView text, StatedSet stated = {});
/// Reads such a list as digits, where only one suit will do.
std::vector<int> readDigits(QStringView text, StatedSet stated = {});

/// Throws InputError if there is a fifth copy, or a tile that is not in the set.
void checkTiles(const HandTiles& tiles, StatedSet stated);

/// "1, 4, 7", or "1m, 4m, 7z"
QString tileList(majan::TileKinds tiles);
/// "147", or "14m7z"
QString tileText(const std::vector<int>& tiles);

} // namespace tablemate
