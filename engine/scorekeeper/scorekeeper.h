#pragma once

#include "engine/base/files.h"
#include "engine/scorekeeper/input/turn_input.h"
#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/stats/evening.h"

namespace tablemate::threeman {

/// All of Three Man that is not on screen. main() owns one; windows and other listeners only refer to it.
struct Scorekeeper {
    Scorekeeper(const QString& dataFolder, RescueFolders rescueFolders, Settings& settings, Clock& clock)
        : store(gamesFolderIn(dataFolder), std::move(rescueFolders), settings, clock), scoring(store),
          replies(store, clock), intake(store, scoring, replies), input(store, scoring, intake, replies, clock),
          activity(store, clock), regulars(store, settings, dataFolder + u"/rule-sets.json"_s),
          evening(store, regulars) {}

    GameStore store;
    Scoring scoring;
    Replies replies;
    ReportIntake intake;
    TurnInput input;
    Activity activity;
    Regulars regulars;
    Evening evening;
};

} // namespace tablemate::threeman
