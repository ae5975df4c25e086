#include "engine/threeman/fold.h"

#include "engine/threeman/referee.h"

#include <algorithm>
#include <utility>

namespace tablemate::threeman {
namespace {

Outcome judgeAndPlay(State& state, const Step& step) {
    if (const auto refusal = refusalOf(state, step.action))
        throw Refused(*refusal);
    Outcome outcome{.due = state.due(), .actor = state.diceHolder()};
    if (isPick(outcome.due))
        outcome.actor = state.turn.tasks.front().giver;
    else if (outcome.due == Due::RollForPoints)
        outcome.partner = state.turn.tasks.front().second;
    else if (const auto* roll = std::get_if<Roll>(&step.action))
        outcome.actor = roll->roller.value_or(outcome.actor);
    if (std::holds_alternative<SetRules>(step.action))
        outcome.formerRules = state.rules;
    if (const auto* rename = std::get_if<Rename>(&step.action))
        outcome.formerName = state.player(rename->player).name;
    Referee(state, outcome.events, step.role == Role::SteersOnly).play(step.action, step.time);
    return outcome;
}

Outcome playForScoresOnly(State& state, const Step& step) {
    State side = seenBy(state, step.role);
    Outcome outcome = judgeAndPlay(side, step);
    Referee referee(side, outcome.events, false);
    if (referee.isOwed(Due::ThreeManPick) && side.isPlaying(step.newThreeMan)) {
        side.turn.threeMan = step.newThreeMan;
        side.turn.hatIsOff = false;
    }
    while (referee.isOwed(Due::ThreeManPick) || referee.isOwed(Due::TitlePick)) {
        referee.waive(Due::ThreeManPick);
        referee.waive(Due::TitlePick);
    }
    // Picks for fixed points must be answered; a roll for points, which may never have been made, comes after.
    std::ranges::stable_partition(side.turn.tasks, [](const Task& task) { return task.due == Due::PointsPick; });
    std::erase_if(outcome.events, [](const Event& event) {
        using enum Event::Kind;
        const bool asksToSteer = event.kind == PickAsked && event.rule->effect != Effect::Points &&
                                 event.rule->effect != Effect::RollForPoints;
        return asksToSteer || event.kind == HatMoved || event.kind == TitleMoved || event.kind == Reversed ||
               event.kind == DicePassed || event.kind == FollowedHat;
    });
    state.scoringTurn = std::move(side.turn);
    return outcome;
}

void credit(State& state, const Events& events) {
    Points taken = 0;
    for (const Event& event : events) {
        if (!event.changesPoints())
            continue;
        state.player(event.player).points += event.points;
        if (event.kind != Event::Kind::CaughtUp && state.isPlaying(event.player))
            taken += event.points;
    }
    for (PlayerId id = 0; taken != 0 && id < state.playerCount(); ++id)
        if (!state.isPlaying(id))
            state.player(id).missedShares += taken * (kShareUnit / state.playingCount());
}

} // namespace

State initialState(const Setup& setup) {
    if (const auto refusal = refusalOf(setup))
        throw Refused(*refusal);
    State state{.rules = setup.rules,
                .agreement = {setup.goal, setup.time},
                .started = setup.time,
                .firstPlace = setup.firstPlace,
                .appThrows = setup.appThrows};
    for (const Person& person : setup.people) {
        state.seats.push_back(state.playerCount());
        state.players.push_back({.name = person.name, .key = person.key, .colour = person.colour});
    }
    state.turn.direction = setup.rules->direction;
    state.dealHat();
    return state;
}

Outcome apply(State& state, const Step& step) {
    Outcome outcome = scoresOnly(step.role) ? playForScoresOnly(state, step) : judgeAndPlay(state, step);
    if (!scoresOnly(step.role))
        state.scoringTurn.reset();
    if (step.role == Role::SteersOnly)
        std::erase_if(outcome.events, [](const Event& event) { return event.changesPoints(); });
    if (step.isCountedRoll())
        ++state.rolls;
    credit(state, outcome.events);
    return outcome;
}

State seenBy(State state, Role role) {
    if (role == Role::ScoresOnlyFollowUp && state.scoringTurn) {
        state.turn = *state.scoringTurn;
    } else if (scoresOnly(role) && !state.turn.tasks.empty()) {
        // A corrected step redoes one task and the rules that waited for it. The others stay with the main game.
        auto& tasks = state.turn.tasks;
        const auto isOwnTask = [](const Task& task) { return task.due != Due::DeferredRule; };
        tasks.erase(std::find_if(tasks.begin() + 1, tasks.end(), isOwnTask), tasks.end());
    }
    return state;
}

} // namespace tablemate::threeman
