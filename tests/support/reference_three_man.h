#pragma once

#include <string>
#include <vector>

namespace reference {

/// Classic Three Man as one loop that shares no code with the engine.
std::vector<int> classicPoints(const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                               const std::vector<int>& pickValues, int n);

/// Classic's rolls with the two settings on which sheets differ. The strings are the settings' saved names.
struct Sheet {
    std::string matched;
    std::string besideHat;
    bool goesLeft = false;
};

/// The same loop for a game under such a sheet, which starts with a roll-off that the first pick wins.
std::vector<int> sheetPoints(const Sheet& sheet, const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                             const std::vector<int>& pickValues, int n);

} // namespace reference
