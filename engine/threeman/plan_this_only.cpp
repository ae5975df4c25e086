#include "engine/threeman/plan_builder.h"

#include <algorithm>
#include <utility>

namespace tablemate::threeman {
namespace {

/// The first roll at or after `index` that is not struck out.
int nextRoll(const Timeline& timeline, int index) {
    while (index < timeline.size() &&
           (!holdsRoll(timeline[index].step) || timeline[index].step.role == Role::SteersOnly))
        ++index;
    return index;
}

/// The end of the steps whose points belong to the target: its follow-ups, or the roll that it handed out.
int spanEnd(const Timeline& timeline, int targetIndex) {
    const Record& target = timeline[targetIndex];
    const bool handsDice = target.due == Due::RollerPick || target.due == Due::SecondRollerPick;
    int end = targetIndex + 1;
    for (; end < timeline.size(); ++end) {
        const Record& next = timeline[end];
        const bool isMove = next.step.role == Role::Played && (holdsRoll(next.step) || holdsPick(next.step));
        const bool settles = next.due == Due::SecondRollerPick || next.due == Due::RollForPoints;
        const Record& before = timeline[end - 1];
        const bool settled = std::ranges::any_of(before.events, &Event::changesPoints) ||
                             std::ranges::count(before.events, Event::Kind::Escaped, &Event::kind) > 0 ||
                             std::holds_alternative<Pass>(before.step.action);
        const bool belongs = scoresOnly(target.step.role) ? next.step.role == Role::ScoresOnlyFollowUp
                                                          : handsDice && isMove && settles && !settled;
        if (!belongs)
            break;
    }
    return end;
}

/// Returns whom the table made the 3-man when the target called for one, or nobody.
PlayerId hatPickedAfter(const Timeline& timeline, int target) {
    bool twinIsAhead = scoresOnly(timeline[target].step.role);
    for (int index = target + 1; index < timeline.size(); ++index) {
        const Record& record = timeline[index];
        const bool isTwin = record.step.role == Role::SteersOnly && std::exchange(twinIsAhead, false);
        if (holdsRoll(record.step) && record.due == Due::Roll && !isTwin)
            break;
        if (record.due != Due::ThreeManPick || record.actor == kNobody)
            continue;
        if (const auto* pick = std::get_if<Pick>(&record.step.action))
            return pick->player;
        if (const auto* set = std::get_if<SetThreeMan>(&record.step.action))
            return set->player;
    }
    return kNobody;
}

/// Says whether the dice, the hat and all that is owed come out of the corrected step as they did out of the old one.
bool leavesSameTurn(const PlanBuilder& plan) {
    Step edited = plan.timeline()[plan.target()].step;
    edited.action = toAction(plan.correction().move);
    State corrected = plan.timeline().stateAt(plan.target());
    apply(corrected, edited);
    const State original = plan.timeline().stateAt(plan.target() + 1);
    return corrected.turn == original.turn && corrected.scoringTurn == original.scoringTurn;
}

void fixInPlace(PlanBuilder& plan) {
    const Step& old = plan.timeline()[plan.target()].step;
    Step edited = inRole(plan.editedStep(), old.role);
    edited.newThreeMan = old.newThreeMan;
    plan.startAt(plan.target());
    plan.push(edited);
    plan.pushRestFrom(plan.target() + 1);
}

/// Answers what the corrected step calls for, from the old steps where they fit. Returns false if a pick is missing.
bool addFollowUps(PlanBuilder& plan, int end) {
    const Timeline& timeline = plan.timeline();
    std::vector<Step> spare;
    const int standingRoll = nextRoll(timeline, end);
    for (int index = plan.target() + 1; index < standingRoll && plan.edit() != Edit::Insert; ++index)
        if (index < end || timeline[index].due == Due::PointsPick)
            spare.push_back(timeline[index].step);
    const bool rollForPointsStands = standingRoll < timeline.size() && timeline[standingRoll].due == Due::RollForPoints;

    for (;;) {
        const State side = seenBy(plan.state(), Role::ScoresOnlyFollowUp);
        if (side.due() == Due::Roll || side.due() == Due::DeferredRule)
            return true;
        const auto fit = std::ranges::find_if(spare, [&](const Step& step) {
            return (holdsRoll(step) || holdsPick(step)) && !refusalOf(side, step.action);
        });
        if (fit != spare.end()) {
            plan.push(inRole(plan.newStep(fit->action), Role::ScoresOnlyFollowUp));
            spare.erase(fit);
            continue;
        }
        // Skipping is safe only while it loses no roll that the table made.
        const bool optional = side.due() != Due::PointsPick && std::ranges::none_of(spare, holdsRoll);
        if (optional && rollForPointsStands)
            return true;
        if (!plan.ask(Role::ScoresOnlyFollowUp, optional))
            return optional;
    }
}

/// The corrected step takes over the scoring, and the old ones up to `end` keep the steering.
void splitStep(PlanBuilder& plan, int end) {
    const Timeline& timeline = plan.timeline();
    const Role role = timeline[plan.target()].step.role;
    plan.startAt(plan.target());
    if (plan.edit() != Edit::Delete) {
        Step scoring = inRole(plan.editedStep(), role == Role::ScoresOnlyFollowUp ? role : Role::ScoresOnly);
        if (plan.edit() == Edit::Replace && holdsRoll(scoring))
            scoring.newThreeMan = hatPickedAfter(timeline, plan.target());
        plan.push(scoring);
        if (!addFollowUps(plan, end))
            return;
    }
    for (int index = plan.target(); index < end && !scoresOnly(role); ++index) {
        Step steering = inRole(timeline[index].step, Role::SteersOnly);
        steering.id = plan.newId();
        plan.push(steering);
    }
    plan.pushRestFrom(end);
}

} // namespace

bool wasFollowed(const Timeline& timeline, int index, Edit edit) {
    return edit == Edit::Insert || nextRoll(timeline, spanEnd(timeline, index)) < timeline.size();
}

void planThisOnly(PlanBuilder& plan) {
    const Timeline& timeline = plan.timeline();
    if (plan.edit() == Edit::Replace && plan.correction().mayFixInPlace && leavesSameTurn(plan))
        fixInPlace(plan);
    else if (!wasFollowed(timeline, plan.target(), plan.edit()))
        planOnwards(plan); // The table has followed nothing yet, so the turn itself is put right.
    else
        splitStep(plan, plan.edit() == Edit::Insert ? plan.target() : spanEnd(timeline, plan.target()));
}

} // namespace tablemate::threeman
