#pragma once

#include "threeman/correction.h"

namespace tablemate::threeman {

using Change = std::variant<Action, Correction>;

struct Entry {
    int id = 0; ///< Counts up from 1, and is not used again after an undo.
    Time time = 0;
    Change change;
};

/// A set-up, the entries made since, and a cursor for undo. The timeline is derived from those.
class Game {
public:
    /// Throws Refused.
    explicit Game(Setup setup) : setup_(std::move(setup)), timeline_(setup_) {}

    const Setup& setup() const { return setup_; }
    const Timeline& timeline() const { return timeline_; }
    const State& state() const { return timeline_.state(); }
    int nextId() const { return nextId_; }

    /// Forgets what could be redone. Throws Refused, changing nothing.
    const Entry& add(Change change, Time time);

    /// The entry that undo() or redo() would act on, or null.
    const Entry* undoable() const { return cursor_ > 0 ? &entries_[cursor_ - 1] : nullptr; }
    const Entry* redoable() const { return cursor_ < entries_.size() ? &entries_[cursor_] : nullptr; }

    /// Return false if there is nothing to undo or redo.
    bool undo();
    bool redo();

private:
    void play(const Entry& entry);

    Setup setup_;
    Timeline timeline_;
    std::deque<Entry> entries_;
    std::size_t cursor_ = 0;
    int nextId_ = 1;
};

} // namespace tablemate::threeman
