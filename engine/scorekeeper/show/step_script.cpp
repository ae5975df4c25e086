#include "engine/scorekeeper/show/step_script.h"

#include <algorithm>

namespace tablemate::threeman {

namespace {

constexpr int kTumbleTime = 550;
constexpr int kFlightTime = 550;
constexpr int kPassTime = 450;

/// A moment to find the caption, and then about 250 words a minute.
int readingTime(const QString& caption) {
    return std::clamp(600 + 40 * static_cast<int>(caption.size()), 1200, 6000);
}

qreal progressOf(int time, int length) {
    return std::clamp(static_cast<qreal>(time) / length, 0.0, 1.0);
}

Evidence sumOf(Dice dice) {
    return {true, true, fillIn(u"%1 + %2 = %3"_s, dice.first, dice.second, dice.total())};
}

} // namespace

StepScript::StepScript(const State& state)
    : hat_{state.turn.threeMan, state.turn.threeMan}, dice_{state.diceHolder(), state.diceHolder()} {}

StepScript::StepScript(const Record& record, const State& before, const State& after)
    : beats_(Narrator(after).beats(record)), hat_{before.turn.threeMan, after.turn.threeMan},
      dice_{before.diceHolder(), after.diceHolder()}, isForPoints_(record.due == Due::RollForPoints) {
    if (const auto* roll = std::get_if<Roll>(&record.step.action))
        rolled_ = roll->dice;
    const auto isPassing = [](const Beat& beat) {
        const Event::Kind kind = beat.events.front().kind;
        return kind == Event::Kind::DicePassed || kind == Event::Kind::Handed;
    };
    if (!beats_.empty() && isPassing(beats_.back()) && dice_.from != dice_.to)
        beats_.pop_back(); // The prompt says where the dice go.
}

Evidence StepScript::evidenceFor(const Beat& beat) const {
    const RulePtr& rule = beat.events.front().rule;
    if (!rolled_ || !rule)
        return {};
    if (isForPoints_) {
        const bool isOneTotal = beat.events.size() == 1 && beat.events.front().kind == Event::Kind::Scored;
        return isOneTotal && rule->effect == Effect::RollForPoints ? sumOf(*rolled_) : Evidence{true, true};
    }
    const int value = rule->trigger.value;
    switch (rule->trigger.kind) {
    case Trigger::Kind::FaceOrTotal:
        return rolled_->total() == value ? sumOf(*rolled_)
                                         : Evidence{rolled_->first == value, rolled_->second == value};
    case Trigger::Kind::Face: return {rolled_->first == value, rolled_->second == value};
    case Trigger::Kind::Total: return sumOf(*rolled_);
    case Trigger::Kind::Pair:
    case Trigger::Kind::Doubles: return {true, true};
    case Trigger::Kind::Button:
    case Trigger::Kind::Streak: break;
    }
    return {};
}

int StepScript::duration() const {
    int time = (rolled_ ? kTumbleTime : 0) + (dice_.from != dice_.to ? kPassTime : 0);
    for (const Beat& beat : beats_)
        time += readingTime(beat.text);
    return time;
}

Scene StepScript::at(int time) const {
    Scene scene{.hat = hat_, .dice = dice_};
    if (rolled_) {
        scene.tumble = progressOf(time, kTumbleTime);
        time -= kTumbleTime;
    }
    for (const Beat& beat : beats_) {
        const qreal progress = progressOf(time, kFlightTime);
        if (time >= 0 && time < readingTime(beat.text)) {
            scene.caption = beat.text;
            scene.evidence = evidenceFor(beat);
        }
        for (const Event& event : beat.events) {
            if (event.kind == Event::Kind::HatMoved)
                scene.hat.progress = progress;
            if (!event.changesPoints())
                continue;
            if (progress < 1)
                scene.notLanded.push_back(event);
            else
                scene.landed[event.player] += event.points;
            if (progress > 0 && progress < 1)
                scene.chips.emplace_back(Travel{kNobody, event.player, progress}, event.points);
        }
        time -= readingTime(beat.text);
    }
    if (dice_.from != dice_.to)
        scene.dice.progress = progressOf(time, kPassTime);
    return scene;
}

} // namespace tablemate::threeman
