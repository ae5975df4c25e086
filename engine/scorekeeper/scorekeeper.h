#pragma once

#include "engine/base/user_files.h"
#include "engine/scorekeeper/input/turn_input.h"
#include "engine/scorekeeper/live/activity.h"
#include "engine/scorekeeper/people/regulars.h"

namespace tablemate::threeman {

/// All of Three Man that is not on screen. main() owns one; windows and other listeners only refer to it.
struct Scorekeeper {
    Scorekeeper(const QString& dataFolder, RescueFolders rescueFolders, Settings& settings, Clock& clock)
        : store(gamesFolderIn(dataFolder), std::move(rescueFolders), settings, clock), intake(store, clock),
          input(store, intake, clock), activity(store, clock),
          regulars(store, settings, dataFolder + u"/rule-sets.json"_s) {}

    GameStore store;
    ReportIntake
        intake; ///< These two are connected first, so they are up to date when other listeners hear of a change.
    TurnInput input;
    Activity activity;
    Regulars regulars;
};

} // namespace tablemate::threeman
