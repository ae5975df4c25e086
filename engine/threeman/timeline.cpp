#include "engine/threeman/timeline.h"

#include <algorithm>

namespace tablemate::threeman {

Timeline::Timeline(const Setup& setup) : checkpoints_{initialState(setup)}, state_(checkpoints_.front()) {}

State Timeline::stateAt(int position) const {
    if (position == size())
        return state_;
    const int checkpoint = position / kCheckpointGap;
    State state = checkpoints_[static_cast<std::size_t>(checkpoint)];
    for (int index = checkpoint * kCheckpointGap; index < position; ++index)
        apply(state, (*this)[index].step);
    return state;
}

int Timeline::find(StepId id) const {
    int index = size() - 1;
    while (index >= 0 && (*this)[index].step.id != id)
        --index;
    return index;
}

int Timeline::indexOfRoll(int number) const {
    return static_cast<int>(std::ranges::lower_bound(records_, number, {}, &Record::roll) - records_.begin());
}

void Timeline::push(Step step) {
    Outcome outcome = apply(state_, step);
    records_.push_back({std::move(outcome), std::move(step), state_.rolls, state_.turn.threeMan});
    if (size() % kCheckpointGap == 0)
        checkpoints_.push_back(state_);
}

void Timeline::truncate(int position) {
    state_ = stateAt(position);
    records_.erase(records_.begin() + position, records_.end());
    checkpoints_.erase(checkpoints_.begin() + position / kCheckpointGap + 1, checkpoints_.end());
}

} // namespace tablemate::threeman
