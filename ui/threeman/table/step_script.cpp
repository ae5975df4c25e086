#include "ui/threeman/table/step_script.h"

#include <algorithm>

namespace tablemate::ui {

using namespace threeman;

namespace {

constexpr int kTumbleTime = 550;
constexpr int kBeatTime = 850;
constexpr int kFlightTime = 550; // The rest of a beat is for reading its caption.
constexpr int kPassTime = 450;

qreal progressOf(int time, int length) {
    return std::clamp(static_cast<qreal>(time) / length, 0.0, 1.0);
}

} // namespace

StepScript::StepScript(const State& state)
    : hat_{state.turn.threeMan, state.turn.threeMan}, dice_{state.diceHolder(), state.diceHolder()} {}

StepScript::StepScript(const Record& record, const State& before, const State& after)
    : beats_(Narrator(after).beats(record)), tumbles_(std::holds_alternative<Roll>(record.step.action)),
      hat_{before.turn.threeMan, after.turn.threeMan}, dice_{before.diceHolder(), after.diceHolder()} {
    const auto isPassing = [](const Beat& beat) {
        const Event::Kind kind = beat.events.front().kind;
        return kind == Event::Kind::DicePassed || kind == Event::Kind::Handed;
    };
    if (!beats_.empty() && isPassing(beats_.back()) && dice_.from != dice_.to) {
        passCaption_ = beats_.back().text;
        beats_.pop_back();
    }
}

int StepScript::duration() const {
    return (tumbles_ ? kTumbleTime : 0) + kBeatTime * static_cast<int>(beats_.size()) +
           (dice_.from != dice_.to ? kPassTime : 0);
}

Scene StepScript::at(int time) const {
    Scene scene{.hat = hat_, .dice = dice_};
    if (tumbles_) {
        scene.tumble = progressOf(time, kTumbleTime);
        time -= kTumbleTime;
    }
    for (const Beat& beat : beats_) {
        const qreal progress = progressOf(time, kFlightTime);
        if (time >= 0 && time < kBeatTime)
            scene.caption = beat.text;
        for (const Event& event : beat.events) {
            if (event.kind == Event::Kind::HatMoved)
                scene.hat.progress = progress;
            if (!event.changesPoints())
                continue;
            (progress < 1 ? scene.notLanded : scene.landed)[event.player] += event.points;
            if (progress > 0 && progress < 1)
                scene.chips.emplace_back(Travel{kNobody, event.player, progress}, event.points);
        }
        time -= kBeatTime;
    }
    if (dice_.from != dice_.to) {
        scene.dice.progress = progressOf(time, kPassTime);
        if (time >= 0 && time < kPassTime)
            scene.caption = passCaption_;
    }
    return scene;
}

} // namespace tablemate::ui
