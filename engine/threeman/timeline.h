#pragma once

#include "engine/threeman/fold.h"

#include <deque>

namespace tablemate::threeman {

struct Record : Outcome {
    Step step;
    int roll = 0;                ///< Rolls so far, this step included.
    PlayerId threeMan = kNobody; ///< The 3-man after the step.
};

/// The steps that count, with what each one did. A *position* is a number of steps played, from 0 to size().
/// Adding a step, dropping the last and finding the state anywhere cost the same however long the game is.
class Timeline {
public:
    /// stateAt() is quickest at multiples of this.
    static constexpr int kCheckpointGap = 32;

    explicit Timeline(const Setup& setup);

    int size() const { return static_cast<int>(records_.size()); }
    const Record& operator[](int index) const { return records_[static_cast<std::size_t>(index)]; }
    const State& state() const { return state_; }
    State stateAt(int position) const;

    /// The index of the step with this id, or -1.
    int find(StepId id) const;

    /// The index of roll `number`, counted from 1; size() if there is no such roll yet.
    int indexOfRoll(int number) const;

    /// Throws Refused, changing nothing.
    void push(Step step);
    void truncate(int position);

private:
    std::deque<Record> records_;
    std::vector<State> checkpoints_;
    State state_;
};

} // namespace tablemate::threeman
