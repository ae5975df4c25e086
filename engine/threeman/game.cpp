#include "engine/threeman/game.h"

namespace tablemate::threeman {

Game::Game(Setup setup, EntryLog entries) : setup_(std::move(setup)), entries_(std::move(entries)), timeline_(setup_) {
    playAll();
}

const Entry& Game::add(Change change, Time time, Source source) {
    Entry entry = entries_.next(std::move(change), time, source);
    play(entry);
    return entries_.add(std::move(entry));
}

bool Game::undo() {
    if (!entries_.undo())
        return false;
    if (std::holds_alternative<Action>(redoable()->change)) {
        timeline_.truncate(timeline_.size() - 1);
        return true;
    }
    // Keeping the steps that each correction replaced would cost far more memory than this costs time.
    timeline_.truncate(0);
    playAll();
    return true;
}

bool Game::redo() {
    if (redoable() != nullptr)
        play(*redoable());
    return entries_.redo();
}

void Game::playAll() {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        try {
            play(entries_[index]);
        } catch (const Refused& refused) {
            throw EntryRefused(refused.reason(), entries_[index].id);
        }
    }
}

void Game::play(const Entry& entry) {
    if (const auto* action = std::get_if<Action>(&entry.change)) {
        timeline_.push({.id = {entry.id},
                        .time = entry.time,
                        .action = *action,
                        .source = entry.source,
                        .undoneThrows = entry.undoneThrows});
        return;
    }
    const auto& correction = std::get<Correction>(entry.change);
    Plan plan = planCorrection(timeline_, correction, entry.id, entry.time);
    if (!plan.isComplete())
        throw Refused(Refusal::PickIsDue);
    timeline_.truncate(plan.from);
    plan.steps.back().undoneThrows = entry.undoneThrows;
    for (Step& step : plan.steps) {
        const bool replacesTarget = step.id == correction.target && step.amended && correction.edit == Edit::Replace;
        if (step.id.entry == entry.id || (replacesTarget && step.role != Role::SteersOnly))
            step.source = entry.source;
        timeline_.push(std::move(step));
    }
}

Setup sameAgain(const Game& game) {
    const State& state = game.state();
    Setup setup{.rules = state.rules,
                .goal = state.agreement.rollsBefore == 0 ? state.agreement.goal : game.setup().goal,
                .firstPlace = state.firstPlace % state.seatCount(),
                .appThrows = state.appThrows};
    for (const PlayerId id : state.seats)
        setup.people.push_back(state.person(id));
    return setup;
}

} // namespace tablemate::threeman
