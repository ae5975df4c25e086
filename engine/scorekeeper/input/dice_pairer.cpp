#include "engine/scorekeeper/input/dice_pairer.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

// The typists' table in docs/performance.md measures a change to any of these.
constexpr std::size_t kGapsKept = 12;
constexpr std::size_t kGapsForAPace = 4;
constexpr Time kRepeatTime = 275;
constexpr Time kLeastDoubtTime = 1'500;
constexpr Time kLeastBurstTime = 1'000;
constexpr Time kLeastLongestWait = 10'000;
constexpr std::size_t kLongestBurst = 20;

} // namespace

DicePairer::Result DicePairer::add(HeldDice& held, int face, Time gap) {
    Result result;
    const bool endsBurst = held.loose.size() > 1 && (gap >= burstTime_ || held.loose.size() >= kLongestBurst);
    if (endsBurst || gap > longestWait())
        result = finish(held);
    if (held.loose.empty())
        isRepeat_ = face == lastFace_ && gap < kRepeatTime;
    lastFace_ = face;
    held.loose.push_back(face);

    burstTime_ = held.loose.size() == 2 ? partnerTime(gap) : std::max(kLeastBurstTime, pace().value_or(0) * 9 / 5);
    if (held.loose.size() == 2 && gap < (isRepeat_ ? kRepeatTime : doubtTime())) {
        held.pairUp();
        // When the dice are out of step, each roll's first die comes on the heels of the roll before.
        const bool isStrange = !gaps_.empty() && gap > kLeastBurstTime * 2 / 3 && gap > gaps_.back() * 3 / 2;
        strangeRolls_ = isStrange ? strangeRolls_ + 1 : 0;
        result.isOutOfStep = strangeRolls_ >= 2;
    }

    gaps_.push_back(gap);
    if (gaps_.size() > kGapsKept)
        gaps_.pop_front();
    return result;
}

DicePairer::Result DicePairer::finish(HeldDice& held) {
    const int rollsBefore = static_cast<int>(held.rolls.size());
    return {held.pairUp(), std::exchange(isRepeat_, false), rollsBefore};
}

/// Of two neighbouring gaps, the shorter lies within a roll. That holds even while the dice are out of step.
std::optional<Time> DicePairer::pace() const {
    if (gaps_.size() < kGapsForAPace)
        return std::nullopt;
    std::vector<Time> shorter;
    for (std::size_t index = 1; index < gaps_.size(); ++index)
        shorter.push_back(std::min(gaps_[index - 1], gaps_[index]));
    std::ranges::sort(shorter);
    return std::min(shorter[shorter.size() / 2], kLeastLongestWait / 2);
}

Time DicePairer::doubtTime() const {
    return std::max(kLeastDoubtTime, pace().value_or(0) * 8 / 5);
}

/// How long the die after a lone one waits for a partner of its own.
Time DicePairer::partnerTime(Time gap) const {
    return std::max(kLeastBurstTime, std::min(gap * 4 / 5, pace().value_or(kLeastDoubtTime) * 11 / 5));
}

Time DicePairer::longestWait() const {
    return std::max(kLeastLongestWait, 2 * doubtTime());
}

} // namespace tablemate::threeman
