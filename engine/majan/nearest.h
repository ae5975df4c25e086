#pragma once

#include "engine/majan/arrangement.h"

namespace tablemate::majan {

/// Any tiles, as far as they go towards a finished hand.
struct Nearest {
    std::vector<Group> groups; ///< Sets and at most one pair, or different pairs. Sorted as text.
    Hand orphans;              ///< Those that count, if thirteen orphans is the nearest. There are no groups then.
    Hand leftOver;
};

/// It leaves over the fewest tiles, and of equals those that are closest to making another group. Seven pairs and
/// thirteen orphans count from 13 tiles.
Nearest nearestGrouping(const Hand& hand, Options options);

} // namespace tablemate::majan
