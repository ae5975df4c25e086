#pragma once

#include "engine/scorekeeper/live/game_store.h"

namespace tablemate::threeman {

/// A watch on whether a game is really being played: it is unfinished, and has changed lately.
class Activity : public QObject {
    Q_OBJECT

public:
    static constexpr Time kIdleLimit = 20 * kMinute;

    Activity(const GameStore& store, Clock& clock);

    bool isPlaying() const { return playing_; }

Q_SIGNALS:
    void changed(bool playing);

private:
    void countFrom(Time lastChange);

    const GameStore& store_;
    Clock& clock_;
    std::unique_ptr<Alarm> idle_;
    bool playing_ = false;
};

} // namespace tablemate::threeman
