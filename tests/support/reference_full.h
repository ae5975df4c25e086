#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

/// A plain solver for three suits and honours that shares no code with the engine. A tile is 11 to 19, 21 to 29, 31 to
/// 39 or 41 to 47, and tiles are in rising order.
namespace reference::full {

using Tiles = std::vector<int>;

/// Each arrangement's text, with the tiles that finish it.
std::map<std::string, std::set<int>> arrangements(const Tiles& hand);
std::set<std::string> groupings(const Tiles& hand);
/// One less than the fewest tiles that must be added to hold some finished hand.
int distance(const Tiles& hand);
/// A recursion over every draw and every discard.
double chance(const Tiles& hand, const Tiles& wall, int draws);

} // namespace reference::full
