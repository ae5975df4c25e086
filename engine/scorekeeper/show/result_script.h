#pragma once

#include "engine/threeman/standings.h"

#include <algorithm>

namespace tablemate::threeman {

/// When each part of a result is revealed: the places from the last, a pause, the winner, and then the awards. Tied
/// players come together. Times are milliseconds at normal speed.
class ResultScript {
public:
    static constexpr int kAwards = 3;

    explicit ResultScript(const State& state) {
        const std::vector<Standing> table = standings(state);
        const int gap = std::min(700, 4200 / state.playerCount());
        times_.assign(table.size(), gap);
        for (std::size_t index = table.size() - 1; index > 0; --index)
            times_[index - 1] = times_[index] + (table[index - 1].rank == table[index].rank ? 0 : gap);
        for (std::size_t index = 0; index < table.size() && table[index].rank == 1; ++index)
            times_[index] += kSuspense;
    }

    /// `index` is in the standings, so the winner's is 0.
    int timeOfPlace(int index) const { return times_[static_cast<std::size_t>(index)]; }
    int timeOfAward(int index) const { return timeOfPlace(0) + kApplause + index * kAwardGap; }
    int duration() const { return timeOfAward(kAwards); }

private:
    static constexpr int kSuspense = 700;
    static constexpr int kApplause = 1300;
    static constexpr int kAwardGap = 700;

    std::vector<int> times_;
};

} // namespace tablemate::threeman
