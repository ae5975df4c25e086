#include "engine/scorekeeper/input/typed_dice.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/reports/offers.h"
#include "engine/scorekeeper/wording/narration.h"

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

/// The typist is asked for a second die only when that is overdue by this much.
constexpr Time kGraceTime = 500;
constexpr Time kWarningTime = 10'000;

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

TypedDice::TypedDice(GameStore& store, Replies& replies, Clock& clock)
    : store_(store), replies_(replies), clock_(clock), alarm_(clock.makeAlarm([this] { ring(); })) {
    // A game that was closed in the middle of a burst has had its pause.
    connect(&store, &GameStore::liveChanged, this, [this] {
        lastEventTime_ = lastClockTime_ = 0;
        alarm_->stop();
        if (store_.live() != nullptr && game().isPlayed())
            alarm_->start(0);
    });
    connect(&store, &GameStore::rollsDropped, this, [this](const std::vector<Dice>& rolls, const QString& why) {
        const QString text = fillIn(tr("%1 Dropped %2."), why, Narrator::faces(HeldDice{rolls, {}}));
        replies_.addRemark(kLaptop, {text, Remark::Kind::Refused, kWarningTime});
    });
}

void TypedDice::add(int face, Time eventTime) {
    requireRoom();
    HeldDice held = game().held();
    DicePairer::Result result;
    // Two people roll split dice, so the first waits for as long as it takes.
    if (waitsForSplitDie())
        held.rolls.push_back({std::exchange(held.loose, {}).front(), face});
    else
        result = pairer_.add(held, face, gapTo(eventTime));
    lastEventTime_ = eventTime;
    lastClockTime_ = clock_.now();
    hasAskedForSecond_ = false;
    alarm_->start(held.loose.size() > 1 ? pairer_.burstTime() : pairer_.doubtTime() + kGraceTime);
    hold(held, result);
}

void TypedDice::addBlank() {
    requireRoom();
    HeldDice held = game().held();
    held.rolls.push_back(kBlankDice);
    hold(held, {});
}

void TypedDice::requireNoHalfRoll(Time eventTime) const {
    if (game().held().loose.size() == 1 && (waitsForSplitDie() || gapTo(eventTime) < pairer_.doubtTime()))
        throw InputError(tr("That was not taken: the second die comes first."));
}

void TypedDice::endBurst() {
    if (game().held().loose.size() > 1)
        finish();
}

void TypedDice::finish() {
    HeldDice held = game().held();
    const DicePairer::Result result = pairer_.finish(held);
    hold(held, result);
}

Time TypedDice::gapTo(Time eventTime) const {
    const bool bothHaveTimes = eventTime != 0 && lastEventTime_ != 0;
    return std::abs(bothHaveTimes ? eventTime - lastEventTime_ : clock_.now() - lastClockTime_);
}

bool TypedDice::waitsForSplitDie() const {
    return game().held().loose.size() == 1 && game().state().isSplitRollDue();
}

void TypedDice::requireRoom() const {
    if (game().state().ended)
        throw InputError(describe(Refusal::GameOver));
    if (game().held().rolls.size() >= kMostHeldRolls)
        throw InputError(tr("No more dice can wait. Pick first."));
}

void TypedDice::hold(const HeldDice& held, const DicePairer::Result& result) {
    const MissedRoll missed{{result.leftOver, 0}, game().timeline().size(), result.rollsBefore};
    const bool hasNewRolls = held.rolls.size() > game().held().rolls.size();
    game().hold(held);
    const auto warn = [this](const QString& text) {
        replies_.addRemark(kLaptop, {text, Remark::Kind::Refused, kWarningTime});
    };
    if (result.leftOver != 0 && result.wasRepeat) {
        replies_.addRemark(kLaptop, {fillIn(tr("An extra %1 was dropped."), result.leftOver), Remark::Kind::Dropped});
    } else if (result.leftOver != 0) {
        warn(fillIn(tr("A lone %1 was left over."), result.leftOver));
        replies_.offer(kLaptop, offerMissedRoll(missed));
    }
    if (result.isOutOfStep)
        warn(tr("The dice seem out of step. Stop, and check the last rolls."));
    if (hasNewRolls && !game().held().rolls.empty() && !game().state().ended)
        replies_.addRemark(kLaptop,
                           {tr("Pick first. The dice that you entered are waiting."), Remark::Kind::PickFirst});
}

/// It rings when a burst has ended, when a die has been alone for a while, and when that is given up.
void TypedDice::ring() {
    if (game().state().ended || waitsForSplitDie())
        return;
    const std::vector<int>& loose = game().held().loose;
    if (loose.size() == 1 && !pairer_.loneDieIsRepeat() && !std::exchange(hasAskedForSecond_, true)) {
        const Time left = pairer_.longestWait() - pairer_.doubtTime() - kGraceTime;
        alarm_->start(left);
        replies_.setRemark(kLaptop, {fillIn(tr("Only one die so far: %1. What was the other?"), loose.front()),
                                     Remark::Kind::LoneDie, left});
        return;
    }
    if (!loose.empty())
        replies_.setRemark(kLaptop, {});
    finish();
}

} // namespace tablemate::threeman
