#include "threeman/correction.h"

#include "threeman/plan_builder.h"

namespace tablemate::threeman {

Action toAction(const Move& move) {
    return std::visit([](const auto& which) { return Action(which); }, move);
}

bool canEdit(const Record& record, Edit edit) {
    const Step& step = record.step;
    if (edit == Edit::Insert)
        return step.isCountedRoll() && step.role != Role::ScoresOnlyFollowUp;
    return step.role != Role::SteersOnly && (holdsRoll(step) || holdsPick(step));
}

Plan planCorrection(const Timeline& timeline, const Correction& correction, int entry, Time time) {
    PlanBuilder plan(timeline, correction, entry, time);
    switch (correction.scope) {
    case Scope::ThisOnly: planThisOnly(plan); break;
    case Scope::Onwards: planOnwards(plan); break;
    }
    return std::move(plan).finish();
}

} // namespace tablemate::threeman
