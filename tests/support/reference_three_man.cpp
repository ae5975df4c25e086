#include "tests/support/reference_three_man.h"

namespace reference {

std::vector<int> classicPoints(const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                               const std::vector<int>& pickValues, int n) {
    std::vector<int> points(n);
    int roller = 0;
    int threeMan = 0;
    std::size_t picks = 0;
    const auto pick = [&] { return pickValues[picks++ % pickValues.size()]; };
    for (std::size_t i = 0; i < rolls1.size(); ++i) {
        const int total = rolls1[i] + rolls2[i];
        const bool three = rolls1[i] == 3 || rolls2[i] == 3 || total == 3;
        const bool doubles = rolls1[i] == rolls2[i];
        if (three && roller == threeMan)
            threeMan = pick();
        else if (three)
            ++points[threeMan];
        if (total == 7)
            ++points[(roller + n - 1) % n];
        if (total == 11)
            ++points[(roller + 1) % n];
        for (int& each : points)
            each += total == 5 ? 1 : 0;
        if (doubles && ++i < rolls1.size())
            points[pick()] += rolls1[i] + rolls2[i];
        if (!three && !doubles && total != 5 && total != 7 && total != 11)
            roller = (roller + 1) % n;
    }
    return points;
}

namespace {

/// Scores the roll at `i`, of dice that `giver` handed to `receiver`. Returns the index of the last roll that it used.
std::size_t scoreHandedDice(const Sheet& sheet, const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                            std::size_t i, int& giver, int& receiver) {
    if (i >= rolls1.size())
        return i;
    if (rolls1[i] != rolls2[i] || sheet.matched == "counts")
        receiver += rolls1[i] + rolls2[i];
    else if (sheet.matched == "giverTakes")
        giver += rolls1[i] + rolls2[i];
    else if (sheet.matched == "giverRolls" && ++i < rolls1.size())
        giver += 2 * (rolls1[i] + rolls2[i]);
    return i;
}

} // namespace

std::vector<int> sheetPoints(const Sheet& sheet, const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                             const std::vector<int>& pickValues, int n) {
    std::vector<int> points(n);
    std::size_t picks = 0;
    const auto pick = [&] { return pickValues[picks++ % pickValues.size()]; };
    const auto after = [&](int seat) { return (seat + (sheet.goesLeft ? n - 1 : 1)) % n; };
    int threeMan = pick();
    int roller = sheet.besideHat == "never" ? 0 : after(threeMan);
    for (std::size_t i = 0; i < rolls1.size(); ++i) {
        const int total = rolls1[i] + rolls2[i];
        const bool three = rolls1[i] == 3 || rolls2[i] == 3 || total == 3;
        const bool doubles = rolls1[i] == rolls2[i];
        const int formerThreeMan = threeMan;
        if (three && roller == threeMan)
            threeMan = pick();
        else if (three)
            ++points[threeMan];
        points[(roller + n - 1) % n] += total == 7 ? 1 : 0;
        points[(roller + 1) % n] += total == 11 ? 1 : 0;
        for (int& each : points)
            each += total == 5 ? 1 : 0;
        if (doubles)
            i = scoreHandedDice(sheet, rolls1, rolls2, i + 1, points[roller], points[pick()]);
        if (threeMan != formerThreeMan && sheet.besideHat == "always")
            roller = after(threeMan);
        else if (!three && !doubles && total != 5 && total != 7 && total != 11)
            roller = after(roller);
    }
    return points;
}

} // namespace reference
