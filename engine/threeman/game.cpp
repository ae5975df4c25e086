#include "threeman/game.h"

namespace tablemate::threeman {

const Entry& Game::add(Change change, Time time) {
    if (nextId_ > kMaxEntries)
        throw Refused(Refusal::TooManyEntries);
    if (const auto* action = std::get_if<Action>(&change);
        action != nullptr && std::holds_alternative<Corrected>(*action))
        throw Refused(Refusal::BadCorrection);
    Entry entry{nextId_, time, std::move(change)};
    play(entry);
    ++nextId_;
    entries_.resize(cursor_++);
    return entries_.emplace_back(std::move(entry));
}

bool Game::undo() {
    if (cursor_ == 0)
        return false;
    if (std::holds_alternative<Action>(entries_[--cursor_].change)) {
        timeline_.truncate(timeline_.size() - 1);
        return true;
    }
    // Keeping the steps that each correction replaced would cost far more memory than this costs time.
    timeline_.truncate(0);
    for (std::size_t index = 0; index < cursor_; ++index)
        play(entries_[index]);
    return true;
}

bool Game::redo() {
    if (cursor_ == entries_.size())
        return false;
    play(entries_[cursor_++]);
    return true;
}

void Game::play(const Entry& entry) {
    if (const auto* action = std::get_if<Action>(&entry.change)) {
        timeline_.push({{entry.id}, entry.time, *action});
        return;
    }
    Plan plan = planCorrection(timeline_, std::get<Correction>(entry.change), entry.id, entry.time);
    if (!plan.isComplete())
        throw Refused(Refusal::PickIsDue);
    timeline_.truncate(plan.from);
    for (Step& step : plan.steps)
        timeline_.push(std::move(step));
}

} // namespace tablemate::threeman
