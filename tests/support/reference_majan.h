#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

/// A plain solver that shares no code with the engine.
namespace reference {

using Counts = std::array<int, 10>;

Counts countsOf(const std::string& hand);

/// Each arrangement's text, with the digits that finish it.
std::map<std::string, std::set<int>> arrangements(Counts counts, int lowest, bool sevenPairs);
std::set<int> waits(const Counts& counts, int lowest, bool sevenPairs);
std::set<std::string> groupings(Counts counts, bool sevenPairs);

/// One less than the fewest tiles that must be added to hold some finished hand.
int distance(const Counts& counts, int lowest, bool sevenPairs);

} // namespace reference
