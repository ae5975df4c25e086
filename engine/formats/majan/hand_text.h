#pragma once

#include "engine/base/text.h"
#include "engine/majan/position.h"

#include <QStringList>

namespace tablemate {

/// A hand and the tiles known to be elsewhere, each in the order they came.
struct HandTiles {
    std::vector<int> held;
    std::vector<int> seen;
    std::vector<int> discarded;

    majan::Position position(majan::Options options) const;
    bool hasZero() const;
    bool operator==(const HandTiles&) const = default;
};

/// The tile range, if the user has insisted on one.
enum class TileRange : std::uint8_t { Unstated, ZeroToNine, OneToNine };

struct HandReading {
    HandTiles tiles;
    QStringList called;     ///< The digits of each set that lay open on the table. They are among the seen tiles.
    bool namesSuit = false; ///< Which means tiles 1-9, unless the range was stated.
};

/// Reads 0 to 14 tiles as people write them. "seen" and "discarded" may follow, each with its tiles. Throws InputError.
HandReading readHand(QStringView written, TileRange range = TileRange::Unstated);

/// Text that reads back as the same tiles.
QString handText(const HandTiles& tiles);

/// Any number of tiles with no more to it, up to four of each. Throws InputError.
std::vector<int> readTiles(QStringView text, TileRange range = TileRange::Unstated);

/// Throws InputError if there is a fifth copy, or a digit outside the range.
void checkTiles(const HandTiles& tiles, TileRange range);

/// "1, 4, 7"
QString tileList(majan::TileKinds digits);
/// "147"
QString tileText(const std::vector<int>& tiles);

} // namespace tablemate
