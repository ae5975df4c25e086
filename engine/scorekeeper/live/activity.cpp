#include "engine/scorekeeper/live/activity.h"

namespace tablemate::threeman {

Activity::Activity(const GameStore& store, Clock& clock)
    : store_(store), clock_(clock), idle_(clock.makeAlarm([this] { countFrom(0); })) {
    connect(&store, &GameStore::gameChanged, this, [this] { countFrom(clock_.now()); });
    connect(&store, &GameStore::liveChanged, this,
            [this] { countFrom(store_.live() != nullptr ? store_.live()->lastPlayed() : 0); });
}

void Activity::countFrom(Time lastChange) {
    const Time left = kIdleLimit - std::max<Time>(0, clock_.now() - lastChange);
    const bool playing = left > 0 && store_.live() != nullptr && !store_.live()->state().ended;
    playing ? idle_->start(left) : idle_->stop();
    if (std::exchange(playing_, playing) != playing)
        Q_EMIT changed(playing);
}

} // namespace tablemate::threeman
