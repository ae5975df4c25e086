#include "engine/scorekeeper/input/dice_pairer.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

// The typists' table in docs/performance.md measures a change to any of these.
constexpr std::size_t kGapsKept = 12;
constexpr std::size_t kGapsForAPace = 4;
constexpr Time kBounceTime = 275;
constexpr Time kLeastPause = 666;
constexpr Time kLeastDoubtTime = 1'500;
constexpr Time kLeastBurstTime = 1'000;
constexpr Time kLongestHesitation = 3'200;
constexpr Time kSlowestPace = 5'000;
constexpr Time kShortestBreak = 30'000; ///< A gap as long as this says nothing about the pace.
constexpr std::size_t kLongestBurst = 20;

} // namespace

DicePairer::Result DicePairer::add(HeldDice& held, int face, Time gap) {
    Result result;
    if (held.loose.size() > 1 && (gap >= burstTime_ || held.loose.size() >= kLongestBurst))
        result = finish(held);
    const Time gapBefore = std::exchange(lastGap_, gap);
    const bool isPause = gap > kLeastPause && gap > gapBefore * 3 / 2;
    if (held.loose.empty()) {
        result.startsRun = isPause || gap >= doubtTime();
        loneDie_ = result.startsRun || gap >= kLeastBurstTime ? LoneDie::Trusted : LoneDie::EndOfRun;
        if (face == lastFace_ && gap < kBounceTime)
            loneDie_ = LoneDie::Bounced;
    }
    lastFace_ = face;
    held.loose.push_back(face);

    burstTime_ = held.loose.size() == 2 ? partnerTime(gap) : std::max(kLeastBurstTime, pace().value_or(0) * 9 / 5);
    if (held.loose.size() == 2 && gap < (loneDie_ == LoneDie::Bounced ? kBounceTime : doubtTime())) {
        held.pairUp();
        // When the dice are out of step, each roll's first die comes on the heels of the roll before.
        strangeRolls_ = isPause ? strangeRolls_ + 1 : 0;
        result.isOutOfStep = strangeRolls_ >= 2;
    }

    if (gap < kShortestBreak)
        gaps_.push_back(gap);
    if (gaps_.size() > kGapsKept)
        gaps_.pop_front();
    return result;
}

DicePairer::Result DicePairer::addCertain(HeldDice& held, int face) {
    Result result = held.loose.size() > 1 ? finish(held) : Result();
    result.startsRun = held.loose.empty();
    loneDie_ = LoneDie::Trusted;
    held.loose.push_back(face);
    if (held.loose.size() == 2)
        held.pairUp();
    return result;
}

DicePairer::Result DicePairer::finish(HeldDice& held) {
    const int rollsBefore = static_cast<int>(held.rolls.size());
    return {held.pairUp(), std::exchange(loneDie_, LoneDie::Trusted), rollsBefore};
}

/// Of two neighbouring gaps, the shorter lies within a roll. That holds even while the dice are out of step.
std::optional<Time> DicePairer::pace() const {
    if (gaps_.size() < kGapsForAPace)
        return std::nullopt;
    std::vector<Time> shorter;
    for (std::size_t index = 1; index < gaps_.size(); ++index)
        shorter.push_back(std::min(gaps_[index - 1], gaps_[index]));
    std::ranges::sort(shorter);
    return std::min(shorter[(shorter.size() - 1) / 2], kSlowestPace);
}

Time DicePairer::doubtTime() const {
    return std::max(kLeastDoubtTime, pace().value_or(0) * 8 / 5);
}

/// How long the die after a lone one waits for a partner of its own. The longer the lone die has been left, the
/// likelier it is that a new roll has begun, so the wait grows to cover a hesitation within that roll.
Time DicePairer::partnerTime(Time gap) const {
    const Time byPace = std::min(gap * 4 / 5, pace().value_or(kLeastDoubtTime) * 11 / 5);
    return std::max({kLeastBurstTime, byPace, std::min(gap / 3, kLongestHesitation)});
}

} // namespace tablemate::threeman
