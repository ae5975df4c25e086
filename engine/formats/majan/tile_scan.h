#pragma once

#include "engine/base/text.h"

#include <vector>

namespace tablemate {

/// The tiles in a text, before anything is made of them.
struct TileScan {
    /// Tiles that stand together, inside one pair of brackets or outside any.
    struct Cluster {
        std::vector<int> digits;
        char32_t bracket = 0; ///< The opening one, if any.
    };

    std::vector<Cluster> clusters;
    bool namesSuit = false;
};

/// Knows the numerals, suit marks and separators that players use. Throws InputError for anything else, and for more
/// than one suit. `offset` is the number of characters before the text, for the message.
TileScan scanTiles(QStringView text, qsizetype offset);

} // namespace tablemate
