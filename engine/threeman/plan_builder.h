#pragma once

#include "engine/threeman/correction.h"

// What the planners of corrections share. Only correction.cpp and they use it.
namespace tablemate::threeman {

/// A blank roll counts too.
inline bool holdsRoll(const Step& step) {
    return std::holds_alternative<Roll>(step.action) || std::holds_alternative<Pass>(step.action);
}
inline bool holdsPick(const Step& step) {
    return std::holds_alternative<Pick>(step.action);
}
inline Step inRole(Step step, Role role) {
    step.role = role;
    return step;
}

/// Collects a plan's steps, playing each as it comes, and hands out the correction's answers and new step ids.
class PlanBuilder {
public:
    /// Throws Refused if the correction does not fit its target.
    PlanBuilder(const Timeline& timeline, const Correction& correction, int entry, Time time);

    const Timeline& timeline() const { return timeline_; }
    const Correction& correction() const { return correction_; }
    Edit edit() const { return correction_.edit; }
    /// The index of the step being corrected.
    int target() const { return target_; }
    /// The state after the steps pushed so far.
    const State& state() const { return plan_.result; }

    void startAt(int index);
    void push(const Step& step);
    /// Keeps the old steps from `index` to the end as they are.
    void pushRestFrom(int index);
    void dropPick() { ++plan_.droppedPicks; }

    StepId newId() { return {entry_, parts_++}; }
    Step newStep(Action action);
    /// The correction's own move. A replacement keeps the id and time of what it replaces.
    Step editedStep();

    /// Pushes the next answer. With none left, it leaves the question in the plan and returns false.
    bool ask(Role role, bool optional = false);

    /// Adds the correction's trace in the log, unless a question is open.
    Plan finish() &&;

private:
    Corrected trace() const;

    const Timeline& timeline_;
    const Correction& correction_;
    int entry_;
    Time time_;
    int target_;
    int parts_ = 0;
    std::size_t answered_ = 0;
    Plan plan_;
};

/// Plans under Scope::ThisOnly. It is in plan_this_only.cpp.
void planThisOnly(PlanBuilder& plan);

/// Plans under Scope::Onwards. It is in plan_onwards.cpp.
void planOnwards(PlanBuilder& plan);

} // namespace tablemate::threeman
