#pragma once

#include <vector>

namespace reference {

/// Classic Three Man as one loop that shares no code with the engine.
std::vector<int> classicPoints(const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                               const std::vector<int>& pickValues, int n);

} // namespace reference
