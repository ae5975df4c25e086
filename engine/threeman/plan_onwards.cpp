#include "engine/threeman/plan_builder.h"

#include <algorithm>

// Each helper returns false when it has left a question open, which ends the planning.
namespace tablemate::threeman {
namespace {

bool askForPicks(PlanBuilder& plan) {
    while (isPick(plan.state().due()))
        if (!plan.ask(Role::Played))
            return false;
    return true;
}

bool reworkPick(PlanBuilder& plan, const Step& step) {
    const State& state = plan.state();
    const Due answers = std::get<Pick>(step.action).answers;
    const auto isOwed = [&] {
        return std::ranges::find(state.turn.tasks, answers, &Task::due) != state.turn.tasks.end();
    };
    while (isPick(state.due()) && state.due() != answers && isOwed())
        if (!plan.ask(Role::Played))
            return false;
    if (refusalOf(state, step.action))
        plan.dropPick();
    else
        plan.push(step);
    return true;
}

void renewAverage(Action& action, const State& state) {
    if (auto* join = std::get_if<Join>(&action); join != nullptr && join->catchUp.isAverage)
        join->catchUp.points = state.tableAverage();
    if (auto* back = std::get_if<ComeBack>(&action); back != nullptr && back->catchUp.isAverage)
        back->catchUp.points = state.missedAverage(back->player);
    if (auto* rejoin = std::get_if<Rejoin>(&action); rejoin != nullptr && rejoin->catchUp.isAverage)
        rejoin->catchUp.points = state.missedAverage(rejoin->player);
}

bool rework(PlanBuilder& plan, const Record& record) {
    Step step = inRole(record.step, Role::Played);
    if (holdsPick(step))
        return reworkPick(plan, step);
    // A pick that was open at this step the first time round may stay open.
    const auto* press = std::get_if<Press>(&step.action);
    const bool needsDice = holdsRoll(step) || (press != nullptr && !press->player);
    if ((needsDice || !isPick(record.due)) && !plan.state().ended && !askForPicks(plan))
        return false;
    if (plan.correction().scope == Scope::Onwards)
        renewAverage(step.action, plan.state());
    plan.push(step);
    return true;
}

bool playEdited(PlanBuilder& plan) {
    const Step edited = plan.editedStep();
    // Follow-ups come in an order of their own and skip the hat, so other picks may now be due first.
    if (holdsPick(edited) && plan.timeline()[plan.target()].step.role == Role::ScoresOnlyFollowUp)
        return reworkPick(plan, edited);
    if (!holdsPick(edited) && !askForPicks(plan))
        return false;
    plan.push(edited);
    for (int blank = 0; blank < plan.correction().extraBlanks; ++blank)
        plan.push(plan.newStep(Pass{}));
    return true;
}

} // namespace

void planOnwards(PlanBuilder& plan) {
    const Timeline& timeline = plan.timeline();
    int first = plan.target();
    while (timeline[first].step.role == Role::ScoresOnlyFollowUp)
        --first;
    plan.startAt(first);
    for (int index = first; index < timeline.size(); ++index) {
        const bool isTarget = index == plan.target();
        if (isTarget && plan.edit() != Edit::Delete && !playEdited(plan))
            return;
        const bool gone = timeline[index].step.role == Role::SteersOnly || (isTarget && plan.edit() != Edit::Insert);
        if (!gone && !rework(plan, timeline[index]))
            return;
    }
}

} // namespace tablemate::threeman
