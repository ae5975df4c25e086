#include "threeman/correction.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

bool holdsRoll(const Step& step) {
    return std::holds_alternative<Roll>(step.action);
}
bool holdsPick(const Step& step) {
    return std::holds_alternative<Pick>(step.action);
}
bool needsDice(const Step& step) {
    return holdsRoll(step) || std::holds_alternative<Press>(step.action);
}

Action toAction(const Move& move) {
    return std::visit([](const auto& which) { return Action(which); }, move);
}

Step inRole(Step step, Role role) {
    step.role = role;
    return step;
}

class Planner {
public:
    Planner(const Timeline& timeline, const Correction& correction, int entry, Time time)
        : timeline_(timeline), correction_(correction), entry_(entry), time_(time),
          target_(timeline.find(correction.target)) {}

    Plan run() && {
        if (target_ < 0 || !canEdit(timeline_[target_], correction_.edit) || !moveFitsTarget())
            throw Refused(Refusal::BadCorrection);
        // With no later roll the table has followed nothing yet, so the turn itself is put right.
        const bool followed = correction_.edit == Edit::Insert || nextRoll(spanEnd()) < timeline_.size();
        if (correction_.scope == Scope::ThisOnly && followed)
            fixOnly();
        else
            replay();
        if (plan_.isComplete()) {
            if (answered_ != correction_.answers.size())
                throw Refused(Refusal::BadCorrection);
            const Record& target = timeline_[target_];
            push(added(Corrected{correction_.edit, correction_.scope, holdsPick(target.step), target.roll}));
        }
        return std::move(plan_);
    }

private:
    bool moveFitsTarget() const {
        return correction_.edit == Edit::Delete ||
               std::holds_alternative<Roll>(correction_.move) == holdsRoll(timeline_[target_].step);
    }

    /// The first roll at or after `index` that scores.
    int nextRoll(int index) const {
        while (index < timeline_.size() && !timeline_[index].step.isCountedRoll())
            ++index;
        return index;
    }

    /// The end of the steps whose points belong to the target: the rest of its aside, or the roll that it handed out.
    int spanEnd() const {
        const Record& target = timeline_[target_];
        const bool handsDice = target.due == Due::RollerPick || target.due == Due::SecondRollerPick;
        int end = target_ + 1;
        for (; end < timeline_.size(); ++end) {
            const Record& next = timeline_[end];
            const bool isMove = next.step.role == Role::Played && (holdsRoll(next.step) || holdsPick(next.step));
            const bool settles = next.due == Due::SecondRollerPick || next.due == Due::RollForPoints;
            const Events& before = timeline_[end - 1].events;
            const bool settled = std::ranges::any_of(before, &Event::changesPoints);
            const bool belongs = isAside(target.step.role) ? next.step.role == Role::AsideNext
                                                           : handsDice && isMove && settles && !settled;
            if (!belongs)
                break;
        }
        return end;
    }

    void startAt(int index) {
        plan_.from = index;
        plan_.result = timeline_.stateAt(index);
    }

    void push(const Step& step) {
        apply(plan_.result, step);
        plan_.steps.push_back(step);
    }

    Step added(Action action) { return {{entry_, parts_++}, time_, std::move(action), Role::Played, true}; }

    Step editedStep() {
        Step step = added(toAction(correction_.move));
        if (correction_.edit == Edit::Replace) {
            step.id = timeline_[target_].step.id;
            step.time = timeline_[target_].step.time;
        }
        return step;
    }

    /// Plays the next answer, or leaves the question in the plan and returns false.
    bool ask(Role role, bool optional = false) {
        if (answered_ == correction_.answers.size()) {
            plan_.question = Question{seenBy(plan_.result, role), optional};
            return false;
        }
        push(inRole(added(toAction(correction_.answers[answered_++])), role));
        return true;
    }

    void fixOnly() {
        const Step& target = timeline_[target_].step;
        const int end = correction_.edit == Edit::Insert ? target_ : spanEnd();
        startAt(target_);
        if (correction_.edit != Edit::Delete) {
            push(inRole(editedStep(), target.role == Role::AsideNext ? Role::AsideNext : Role::AsideStart));
            if (!finishAside(end))
                return;
        }
        for (int index = target_; index < end && !isAside(target.role); ++index) {
            Step struck = inRole(timeline_[index].step, Role::Struck);
            struck.id = {entry_, parts_++};
            push(struck);
        }
        for (int index = end; index < timeline_.size(); ++index)
            push(timeline_[index].step);
    }

    /// Answers what the aside owes, from the old steps where they fit. Returns false if a pick is missing.
    bool finishAside(int end) {
        std::vector<Step> spare;
        const int standingRoll = nextRoll(end);
        for (int index = target_ + 1; index < standingRoll && correction_.edit != Edit::Insert; ++index)
            if (index < end || timeline_[index].due == Due::PointsPick)
                spare.push_back(timeline_[index].step);
        const bool rollForPointsStands =
            standingRoll < timeline_.size() && timeline_[standingRoll].due == Due::RollForPoints;

        for (;;) {
            const State side = seenBy(plan_.result, Role::AsideNext);
            if (side.due() == Due::Roll || side.due() == Due::DeferredRule)
                return true;
            const auto fit = std::ranges::find_if(spare, [&](const Step& step) {
                return (holdsRoll(step) || holdsPick(step)) && !refusalOf(side, step.action);
            });
            if (fit != spare.end()) {
                push(inRole(added(fit->action), Role::AsideNext));
                spare.erase(fit);
                continue;
            }
            // Skipping is safe only while it loses no roll that the table made.
            const bool optional = side.due() != Due::PointsPick && std::ranges::none_of(spare, holdsRoll);
            if (optional && rollForPointsStands)
                return true;
            if (!ask(Role::AsideNext, optional))
                return optional;
        }
    }

    void replay() {
        int first = target_;
        while (timeline_[first].step.role == Role::AsideNext)
            --first;
        startAt(first);
        for (int index = first; index < timeline_.size(); ++index) {
            const Record& record = timeline_[index];
            if (index == target_ && correction_.edit != Edit::Delete) {
                const Step edited = editedStep();
                if (holdsRoll(edited) && !askForPicks())
                    return;
                push(edited);
            }
            const bool gone =
                record.step.role == Role::Struck || (index == target_ && correction_.edit != Edit::Insert);
            if (!gone && !replayStep(inRole(record.step, Role::Played), record.due))
                return;
        }
    }

    bool askForPicks() {
        while (isPick(plan_.result.due()))
            if (!ask(Role::Played))
                return false;
        return true;
    }

    bool replayStep(Step step, Due dueOriginally) {
        if (holdsPick(step))
            return replayPick(step);
        // A pick that was open at this step the first time round may stay open.
        if ((needsDice(step) || !isPick(dueOriginally)) && !plan_.result.ended && !askForPicks())
            return false;
        if (auto* join = std::get_if<Join>(&step.action); join != nullptr && join->catchUp.isAverage)
            join->catchUp.points = plan_.result.tableAverage();
        if (auto* back = std::get_if<ComeBack>(&step.action); back != nullptr && back->catchUp.isAverage)
            back->catchUp.points = plan_.result.missedAverage(back->player);
        push(step);
        return true;
    }

    bool replayPick(const Step& step) {
        const State& state = plan_.result;
        const Due answers = std::get<Pick>(step.action).answers;
        const auto isOwed = [&] {
            return std::ranges::find(state.turn.tasks, answers, &Task::due) != state.turn.tasks.end();
        };
        while (isPick(state.due()) && state.due() != answers && isOwed())
            if (!ask(Role::Played))
                return false;
        if (refusalOf(state, step.action))
            ++plan_.droppedPicks;
        else
            push(step);
        return true;
    }

    const Timeline& timeline_;
    const Correction& correction_;
    int entry_;
    Time time_;
    int target_;
    int parts_ = 0;
    std::size_t answered_ = 0;
    Plan plan_;
};

} // namespace

bool canEdit(const Record& record, Edit edit) {
    const Step& step = record.step;
    if (edit == Edit::Insert)
        return step.isCountedRoll() && step.role != Role::AsideNext;
    return step.role != Role::Struck && (holdsRoll(step) || holdsPick(step));
}

Plan planCorrection(const Timeline& timeline, const Correction& correction, int entry, Time time) {
    return Planner(timeline, correction, entry, time).run();
}

} // namespace tablemate::threeman
