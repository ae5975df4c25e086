#pragma once

#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/reports/report.h"

#include <map>

namespace tablemate::threeman {

/// Holds the remark that each device is showing, until it passes.
class Replies : public QObject {
    Q_OBJECT

public:
    Replies(const GameStore& store, Clock& clock) : store_(store), clock_(clock) {}

    /// Its text is empty once it has passed. Only a refusal outlasts a change of the game.
    Remark remarkTo(const Device& device) const;

    /// Replaces the remark that is showing.
    void setRemark(const Device& device, const Remark& remark);
    /// Adds to the remark that is showing.
    void addRemark(const Device& device, const Remark& remark);

Q_SIGNALS:
    /// A remark can also pass with a change of the game, which has its own signal.
    void changed(const tablemate::threeman::Device& device);
    void remarked(const tablemate::threeman::Device& device, const tablemate::threeman::Remark& remark);

private:
    struct Screen {
        Remark remark;
        PlayMark remarkedAt;
        std::unique_ptr<Alarm> alarm;
    };

    Screen& screenOf(const Device& device);

    const GameStore& store_;
    Clock& clock_;
    std::map<Device, Screen> screens_;
};

} // namespace tablemate::threeman
