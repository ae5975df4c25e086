#include "engine/threeman/correction.h"

#include "engine/threeman/plan_builder.h"

namespace tablemate::threeman {

Action toAction(const Move& move) {
    return std::visit([](const auto& which) { return Action(which); }, move);
}

std::optional<Move> toMove(const Action& action) {
    return std::visit(
        []<typename Kind>(const Kind& which) -> std::optional<Move> {
            if constexpr (std::constructible_from<Move, Kind>)
                return which;
            else
                return std::nullopt;
        },
        action);
}

bool canEdit(const Record& record, Edit edit) {
    const Step& step = record.step;
    if (step.role == Role::SteersOnly)
        return false;
    return edit == Edit::Insert ? holdsRoll(step) && step.role != Role::ScoresOnlyFollowUp
                                : holdsRoll(step) || holdsPick(step);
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
