#pragma once

#include <algorithm>

namespace tablemate::threeman {

/// When each part of a result is revealed: the places from the last, a pause, the winner, and then the awards.
/// Times are milliseconds at normal speed.
class ResultScript {
public:
    static constexpr int kAwards = 3;

    explicit ResultScript(int players = 2) : players_(players), gap_(std::min(700, 4200 / players)) {}

    /// The winner's `index` is 0.
    int timeOfPlace(int index) const { return (players_ - index) * gap_ + (index == 0 ? kSuspense : 0); }
    int timeOfAward(int index) const { return timeOfPlace(0) + kApplause + index * kAwardGap; }
    int duration() const { return timeOfAward(kAwards); }

private:
    static constexpr int kSuspense = 700;
    static constexpr int kApplause = 1300;
    static constexpr int kAwardGap = 700;

    int players_;
    int gap_;
};

} // namespace tablemate::threeman
