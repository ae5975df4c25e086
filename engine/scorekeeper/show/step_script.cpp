#include "engine/scorekeeper/show/step_script.h"

#include "engine/scorekeeper/wording/rule_text.h"
#include "engine/threeman/standings.h"

#include <algorithm>

namespace tablemate::threeman {

namespace {

constexpr int kTumbleTime = 550;
constexpr int kImpactTime = 750;
constexpr int kPassTime = 450;
constexpr int kMarkTime = 1500;
constexpr int kLongStreak = 5;

qreal progressOf(int time, int length) {
    return std::clamp(static_cast<qreal>(time) / length, 0.0, 1.0);
}

qreal forceOf(Points points) {
    return std::clamp(static_cast<qreal>(points - 1) / 11, 0.0, 1.0);
}

Evidence sumOf(Dice dice) {
    return {true, true, fillIn(u"%1 + %2 = %3"_s, dice.first, dice.second, dice.total())};
}

PlayerId soleLeader(const State& state) {
    const std::vector<Standing> table = standings(state);
    return table.size() > 1 && table[1].rank == 1 ? kNobody : table.front().player;
}

/// A leader who was caught up with, and pulls ahead again, is no news.
PlayerId lastSoleLeader(const Timeline& timeline, int position, State state) {
    constexpr int kStepsSearched = 100;
    for (int index = position - 1; index >= std::max(0, position - kStepsSearched); --index) {
        if (soleLeader(state) != kNobody)
            break;
        for (const Event& event : timeline[index].events)
            if (event.changesPoints())
                state.player(event.player).points -= event.points;
    }
    return soleLeader(state);
}

} // namespace

StepScript::StepScript(const State& state)
    : hat_{state.turn.threeMan, state.turn.threeMan}, dice_{state.diceHolder(), state.diceHolder()},
      crown_{soleLeader(state), soleLeader(state)} {}

StepScript::StepScript(const Timeline& timeline, int position) {
    const Record& record = timeline[position - 1];
    const State before = timeline.stateAt(position - 1);
    const State after = timeline.stateAt(position);
    const Narrator narrator(after);
    const auto* roll = std::get_if<Roll>(&record.step.action);
    isRoll_ = roll != nullptr;
    hat_ = {before.turn.threeMan, after.turn.threeMan};
    dice_ = {before.diceHolder(), after.diceHolder()};
    crown_ = {soleLeader(before), soleLeader(after)};

    for (const Beat& beat : narrator.beats(record)) {
        const Event::Kind kind = beat.events.front().kind;
        if (kind == Event::Kind::DicePassed || kind == Event::Kind::Handed)
            continue; // The prompt says where the dice go.
        acts_.push_back(actFor(beat, narrator));
        if (isRoll_)
            acts_.back().evidence = evidenceFor(beat, roll->dice, record.due == Due::RollForPoints);
    }

    if (crown_.to != kNobody && crown_.to != lastSoleLeader(timeline, position - 1, before))
        newLeader_ = fillIn(tr("%1 takes the lead"), narrator.name(crown_.to));
    if (isRoll_ && record.due == Due::Roll && after.turn.streak >= kLongStreak)
        streak_ = tr("%n in a row!", nullptr, after.turn.streak);
}

StepScript::Act StepScript::actFor(const Beat& beat, const Narrator& narrator) {
    const Event& first = beat.events.front();
    Cheer cheer{.rule = first.rule ? RuleText::name(first.rule->name) : QString(),
                .player = beat.events.size() == 1 ? first.player : kNobody};
    switch (first.kind) {
    case Event::Kind::Scored:
    case Event::Kind::Adjusted:
    case Event::Kind::CaughtUp:
        cheer.headline = narrator.whoScored(beat.events);
        cheer.force = forceOf(std::ranges::max(beat.events, {}, &Event::points).points);
        break;
    case Event::Kind::HatMoved:
    case Event::Kind::TitleMoved:
        cheer.headline = beat.outcome;
        cheer.force = first.player != kNobody ? 0.4 : 0;
        break;
    case Event::Kind::Said:
    case Event::Kind::Reversed:
    case Event::Kind::Bounced: cheer.headline = beat.outcome; break;
    case Event::Kind::PickAsked:
    case Event::Kind::Handed:
    case Event::Kind::NobodyHasHat:
    case Event::Kind::DicePassed:
    case Event::Kind::Waived: return {beat.events, {}, {}, 900};
    }
    if (!first.changesPoints() && first.kind != Event::Kind::HatMoved && first.kind != Event::Kind::TitleMoved)
        cheer.headline.replace(0, 1, cheer.headline.left(1).toUpper());
    // A moment to look up, and then about 250 words a minute.
    const int readingTime = std::min(600 + 40 * static_cast<int>(cheer.headline.size()), 6000);
    return {beat.events, cheer, {}, std::max(readingTime, 1400 + qRound(1200 * cheer.force))};
}

Evidence StepScript::evidenceFor(const Beat& beat, Dice dice, bool isForPoints) {
    const RulePtr& rule = beat.events.front().rule;
    if (!rule)
        return {};
    if (isForPoints) {
        const bool isOneTotal = beat.events.size() == 1 && beat.events.front().kind == Event::Kind::Scored;
        return isOneTotal && rule->effect == Effect::RollForPoints ? sumOf(dice) : Evidence{true, true};
    }
    const int value = rule->trigger.value;
    switch (rule->trigger.kind) {
    case Trigger::Kind::FaceOrTotal:
        return dice.total() == value ? sumOf(dice) : Evidence{dice.first == value, dice.second == value};
    case Trigger::Kind::Face: return {dice.first == value, dice.second == value};
    case Trigger::Kind::Total: return sumOf(dice);
    case Trigger::Kind::Pair:
    case Trigger::Kind::Doubles: return {true, true};
    case Trigger::Kind::Button:
    case Trigger::Kind::Streak: break;
    }
    return {};
}

int StepScript::settleTime() const {
    return isRoll_ ? kTumbleTime : 0;
}

int StepScript::closingTime() const {
    return !newLeader_.isEmpty() ? kMarkTime : (dice_.from != dice_.to ? kPassTime : 0);
}

int StepScript::duration() const {
    int time = settleTime() + closingTime();
    for (const Act& act : acts_)
        time += act.length;
    return time;
}

/// `time` is from the act's start, and may be before it or after its end.
void StepScript::play(const Act& act, int time, Scene& scene) {
    if (time >= 0 && time < act.length) {
        scene.cheer = act.cheer;
        scene.cheer.progress = progressOf(time, act.length);
        scene.evidence = act.evidence;
    }
    const int flightTime = 500 + qRound(650 * act.cheer.force);
    const qreal flight = progressOf(time, flightTime);
    const qreal impact = progressOf(time - flightTime, kImpactTime);
    for (const Event& event : act.events) {
        const bool movesHat = event.kind == Event::Kind::HatMoved;
        if (movesHat)
            scene.hat.progress = flight;
        if ((movesHat || event.changesPoints()) && event.player != kNobody && impact > 0 && impact < 1)
            scene.impacts.push_back(
                {event.player, event.points, movesHat ? act.cheer.force : forceOf(event.points), impact});
        if (!event.changesPoints())
            continue;
        if (flight < 1)
            scene.notLanded.push_back(event);
        else
            scene.landed[event.player] += event.points;
        if (flight > 0 && flight < 1)
            scene.flying.push_back({event.player, event.points, forceOf(event.points), flight});
    }
}

Scene StepScript::at(int time) const {
    Scene scene{.tumble = isRoll_ ? progressOf(time, kTumbleTime) : 1, .hat = hat_, .dice = dice_};
    if (!scene.isTumbling() && time < duration())
        scene.mark = streak_;
    time -= settleTime();
    for (const Act& act : acts_) {
        play(act, time, scene);
        time -= act.length;
    }

    if (dice_.from != dice_.to)
        scene.dice.progress = progressOf(time, kPassTime);
    const PlayerId leader = time < 0 ? crown_.from : crown_.to;
    scene.crown = {leader, leader};
    if (!newLeader_.isEmpty() && time >= 0 && time < kMarkTime) {
        scene.crown = {crown_.from, crown_.to, progressOf(time, kMarkTime / 2)};
        scene.mark = newLeader_;
    }
    return scene;
}

} // namespace tablemate::threeman
