#pragma once

#include "engine/scorekeeper/live/game_store.h"

namespace tablemate {

/// Has the store rescue its unsaved games however the program is stopped, short of a kill: by quitting, a logout, a
/// signal or the loss of the display. Make one at most, after the application and the store.
class Shutdown : public QObject {
public:
    explicit Shutdown(threeman::GameStore& store);
    ~Shutdown() override;
    Q_DISABLE_COPY_MOVE(Shutdown)

private:
    void quitOnSignals();
    void rescue();

    threeman::GameStore& store_;
};

} // namespace tablemate
