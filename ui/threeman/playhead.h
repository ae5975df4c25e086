#pragma once

#include "engine/threeman/timeline.h"

#include <QObject>

#include <utility>

namespace tablemate::ui {

/// A point of a timeline, with the state there.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(const threeman::Timeline& timeline)
        : timeline_(timeline), position_(timeline.size()), state_(timeline.state()) {}

    const threeman::Timeline& timeline() const { return timeline_; }
    int position() const { return position_; }
    const threeman::State& state() const { return state_; }
    bool atEnd() const { return position_ == timeline_.size(); }

    /// The step that led here, or null at the start.
    const threeman::Record* lastStep() const { return position_ > 0 ? &timeline_[position_ - 1] : nullptr; }

    /// Must be called after every change to the timeline. `mayBeNext` says that it has at most grown.
    void seek(int position, bool mayBeNext = false) {
        const int before = std::exchange(position_, std::clamp(position, 0, timeline_.size()));
        state_ = timeline_.stateAt(position_);
        Q_EMIT moved(mayBeNext && position_ == before + 1);
    }

Q_SIGNALS:
    void moved(bool byOneStep);

private:
    const threeman::Timeline& timeline_;
    int position_;
    threeman::State state_;
};

} // namespace tablemate::ui
