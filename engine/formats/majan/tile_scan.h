#pragma once

#include "engine/base/text.h"

#include <vector>

namespace tablemate {

/// The tiles in a text, in the order written. Where a suit is named, a rank of 0 is a red five.
struct TileScan {
    std::vector<int> loose;
    std::vector<std::vector<int>> called;

    std::vector<int> all() const;
};

/// Gives each numeral its suit, if the text names any, and tells the called sets from the loose tiles. Throws
/// InputError. `offset` is the number of characters before the text, for the message.
TileScan scanTiles(QStringView text, qsizetype offset);

} // namespace tablemate
