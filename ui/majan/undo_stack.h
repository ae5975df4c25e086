#pragma once

#include <vector>

namespace tablemate::ui {

/// The states that undo and redo step through.
template <typename State>
class UndoStack {
public:
    explicit UndoStack(State first) { states_.push_back(std::move(first)); }

    const State& current() const { return states_[cursor_]; }
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < states_.size(); }
    void undo() { cursor_ -= canUndo() ? 1 : 0; }
    void redo() { cursor_ += canRedo() ? 1 : 0; }

    void push(State state) {
        states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(++cursor_), states_.end());
        states_.push_back(std::move(state));
    }

private:
    std::vector<State> states_;
    std::size_t cursor_ = 0;
};

} // namespace tablemate::ui
