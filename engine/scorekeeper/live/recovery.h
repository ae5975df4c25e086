#pragma once

#include "engine/scorekeeper/live/game_store.h"

namespace tablemate::threeman {

struct Recovery {
    QString gameToResume; ///< It is a path, or empty.
    QString message;      ///< What to tell the players, if anything.
};

/// Gives the store each game that an earlier run left in the rescue folders. Call it at every start.
Recovery recoverGames(GameStore& store);

} // namespace tablemate::threeman
