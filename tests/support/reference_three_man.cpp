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

} // namespace reference
