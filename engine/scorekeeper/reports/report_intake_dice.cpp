#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/reports/report_intake.h"
#include "engine/scorekeeper/wording/narration.h"

namespace tablemate::threeman {

void ReportIntake::takeDie(const Origin& origin, int face, PlayerId sender) {
    report(origin, [&] {
        DicePairer& dice = reporter(origin.device).dice;
        if (!isFace(face))
            throw Refused(Refusal::BadDie);
        if (state().ended && dice.held().empty())
            throw Refused(Refusal::GameOver);
        if (state().isSplitRollDue() && dice.held().empty())
            takeSplitDie({face, origin}, sender);
        else
            settle(dice.add({face, origin}));
    });
}

void ReportIntake::settle(const DicePairer::Result& result) {
    if (result.leftOver)
        leaveOver(*result.leftOver);
    for (const auto& [first, second] : result.rolls) {
        const Origin origin{first.origin.device, first.origin.time, second.origin.receipt};
        const Action roll = Roll{{first.face, second.face}};
        attempt(origin.device, [&] { judge(origin, roll); });
        playWaiting();
    }
}

/// It rings when a burst has ended, when a die has been alone for a while, and when that is given up.
void ReportIntake::onDiceAlarm(const Device& device) {
    Reporter& from = reporter(device);
    if (from.dice.held().empty())
        return;
    const ReportedDie die = from.dice.held().front();
    const Time left = die.origin.time + DicePairer::kLongestWait - clock_.now();
    from.remark = {};
    act(device, [&] {
        if (from.dice.held().size() > 1 || die.isRepeat || left <= 0) {
            settle(from.dice.giveUp());
            return;
        }
        from.diceAlarm->start(std::min(left, DicePairer::kLongestWait));
        if (const RecentReports::Known* roll = recent_.rollWith(die.face, die.origin))
            say(device, fillIn(tr("Counted already: %1"), roll->mention), Remark::Kind::Counted);
        else
            say(device, fillIn(tr("Only one die so far: %1. What was the other?"), die.face), Remark::Kind::LoneDie);
    });
}

void ReportIntake::leaveOver(const ReportedDie& die) {
    if (die.isRepeat) {
        say(die.origin.device, fillIn(tr("An extra %1 was dropped."), die.face), Remark::Kind::Dropped);
    } else if (recent_.rollWith(die.face, die.origin) == nullptr) {
        say(die.origin.device, fillIn(tr("A lone %1 was left over."), die.face), Remark::Kind::Refused);
        offer(die.origin, offerMissedRoll(die.face));
    }
}

/// Split dice belong to the table and not to a device, and the first waits for ever.
void ReportIntake::takeSplitDie(const ReportedDie& die, PlayerId sender) {
    const Task task = state().turn.tasks.front();
    const Device& device = die.origin.device;
    const bool sendersOwn = sender == task.first || sender == task.second;
    if (!splitDie_) {
        splitDie_ = {sendersOwn ? sender : task.first, die};
        return;
    }
    const auto [roller, other] = *splitDie_;
    const Dice dice = roller == task.first ? Dice{other.face, die.face} : Dice{die.face, other.face};
    const Time apart = std::abs(die.origin.time - other.origin.time);
    const bool isSameDevice = other.origin.device == device;
    if (isSameDevice && sender == roller && dice.isDoubles() && apart < kDoubleTapTime)
        return;
    const bool mayBeCopy = !sendersOwn && dice.isDoubles() && apart < RecentReports::kSureCopyTime;
    if (!isSameDevice && (sender == roller || mayBeCopy)) {
        const QString name = Narrator(state()).name(roller);
        if (dice.isDoubles())
            say(device, fillIn(tr("Counted already: %1’s %2"), name, other.face), Remark::Kind::Counted);
        else
            say(device, fillIn(tr("Someone has entered %1’s die as %2. If that is wrong, drop it."), name, other.face),
                Remark::Kind::Refused);
        if (mayBeCopy)
            offer(die.origin, offerToCountAnyway(Action(Roll{dice}), game().timeline()));
        return;
    }
    enter(die.origin, Roll{dice});
    if (!isSameDevice)
        recent_.forgetWhoReportedLast(); // Either may still send the other's die.
}

void ReportIntake::dropDice(const Origin& origin) {
    report(origin, [&] {
        std::vector<int> faces = diceHeldFor(origin.device);
        reporter(origin.device).dice = {};
        if (!waiting_.empty()) {
            dropWaiting(origin.device, Remark::Kind::Dropped);
            return;
        }
        if (faces.empty() && splitDie_)
            faces.push_back(std::exchange(splitDie_, std::nullopt).value_or(SplitDie()).die.face);
        if (!faces.empty())
            say(origin.device, fillIn(tr("Dropped %1. Enter both dice again."), Narrator::facesInRow(faces)),
                Remark::Kind::Dropped);
    });
}

void ReportIntake::dropWaiting(const Device& device, Remark::Kind kind) {
    say(device, fillIn(tr("The waiting dice were dropped: %1."), Narrator::facesInRow(waitingDice())), kind);
    waiting_.clear();
    recent_.forgetIf(
        [](const RecentReports::Known& known) { return known.gist.subject == Gist::Subject::Roll && !known.step; });
}

std::vector<int> ReportIntake::diceHeldFor(const Device& device) const {
    std::vector<int> faces;
    if (const auto found = reporters_.find(device); found != reporters_.end())
        for (const ReportedDie& die : found->second.dice.held())
            faces.push_back(die.face);
    return faces;
}

std::vector<int> ReportIntake::waitingDice() const {
    std::vector<int> faces;
    for (const WaitingRoll& each : waiting_) {
        if (const auto* roll = std::get_if<Roll>(&each.move))
            faces.insert(faces.end(), {roll->dice.first, roll->dice.second});
        else
            faces.push_back(0);
    }
    return faces;
}

} // namespace tablemate::threeman
