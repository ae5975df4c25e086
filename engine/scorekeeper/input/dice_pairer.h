#pragma once

#include "engine/scorekeeper/reports/report.h"

namespace tablemate::threeman {

struct ReportedDie {
    int face = 0;
    Origin origin;
    bool isRepeat = false; ///< It came so soon after the same face that the finger may have bounced.
};

/// Pairs one device's dice into rolls by their rhythm, so that a missed or doubled key cannot shift later rolls.
///
/// A die that is left alone is in doubt, and so is the burst of dice after it, until that ends. An odd burst completes
/// the lone die, as after a hesitation. An even one is whole rolls, and leaves it over.
class DicePairer {
public:
    static constexpr Time kDoubtTime = 1'500;
    static constexpr Time kRepeatTime = 275;
    /// A burst ends with a pause this long.
    static constexpr Time kPause = 1'000;
    static constexpr Time kLongestWait = 10'000;

    /// What has been decided.
    struct Result {
        std::optional<ReportedDie> leftOver;
        std::vector<std::pair<ReportedDie, ReportedDie>> rolls;
    };

    Result add(ReportedDie die);
    /// Decides a burst without waiting for its pause. A die that is still alone stays.
    Result endBurst();
    /// The same, and a die that is still alone is left over.
    Result giveUp();

    /// A lone die, and any burst after it.
    const std::vector<ReportedDie>& held() const { return held_; }
    /// Whether a second die at this time would make a roll at once.
    bool expectsSecondAt(Time time) const;

private:
    std::vector<ReportedDie> held_;
    ReportedDie last_;
};

} // namespace tablemate::threeman
