#pragma once

#include <vector>

namespace tablemate::ui {

/// The base of a model whose states undo and redo step through.
template <typename State>
class UndoStack {
public:
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < states_.size(); }
    void undo() { moveTo(cursor_ - (canUndo() ? 1 : 0)); }
    void redo() { moveTo(cursor_ + (canRedo() ? 1 : 0)); }

protected:
    explicit UndoStack(State first) { states_.push_back(std::move(first)); }
    /// Call reset() before anything else.
    UndoStack() = default;
    virtual ~UndoStack() = default;

    /// The model's signal.
    virtual void changed() = 0;
    const State& current() const { return states_[cursor_]; }
    /// `amend` replaces the latest step instead of adding one.
    void push(State state, bool amend = false) {
        states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(cursor_) + (amend && canUndo() ? 0 : 1),
                      states_.end());
        states_.push_back(std::move(state));
        moveTo(states_.size() - 1);
    }
    /// Replaces the whole history, and goes to its last state. There must be one.
    void reset(std::vector<State> states) {
        states_ = std::move(states);
        moveTo(states_.size() - 1);
    }
    /// Makes a change that is no step of its own.
    void replace(State state) {
        states_[cursor_] = std::move(state);
        changed();
    }

private:
    void moveTo(std::size_t cursor) {
        cursor_ = cursor;
        changed();
    }

    std::vector<State> states_;
    std::size_t cursor_ = 0;
};

} // namespace tablemate::ui
