#include "engine/scorekeeper/reports/dice_pairer.h"

#include <utility>

namespace tablemate::threeman {

DicePairer::Result DicePairer::add(ReportedDie die) {
    constexpr std::size_t kLongestBurst = 60;
    const Time gap = die.origin.time - last_.origin.time;
    Result result;
    if (gap > kLongestWait)
        result = giveUp();
    else if (gap >= kPause || held_.size() > kLongestBurst)
        result = endBurst();

    die.isRepeat = held_.empty() && die.face == last_.face && gap < kRepeatTime;
    last_ = die;
    if (expectsSecondAt(die.origin.time))
        result.rolls.emplace_back(std::exchange(held_, {}).front(), die);
    else
        held_.push_back(die);
    return result;
}

bool DicePairer::expectsSecondAt(Time time) const {
    return held_.size() == 1 && time - held_.front().origin.time < (held_.front().isRepeat ? kRepeatTime : kDoubtTime);
}

DicePairer::Result DicePairer::endBurst() {
    return held_.size() > 1 ? giveUp() : Result();
}

DicePairer::Result DicePairer::giveUp() {
    const std::vector<ReportedDie> dice = std::exchange(held_, {});
    Result result;
    if (dice.size() % 2 == 1)
        result.leftOver = dice.front();
    for (std::size_t index = dice.size() % 2; index < dice.size(); index += 2)
        result.rolls.emplace_back(dice[index], dice[index + 1]);
    return result;
}

} // namespace tablemate::threeman
