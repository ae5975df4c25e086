#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "engine/threeman/ending.h"
#include "engine/threeman/timeline.h"

#include <QString>

namespace tablemate::threeman {

/// The sentences that stand above the table.
struct Headline {
    QString prompt;   ///< Who must do what.
    QString story;    ///< What has just happened, and why.
    QString progress; ///< How near the agreed end is. It is empty if there is none.
    double share = 0; ///< The progress, from 0 to 1.
    bool isNearEnd = false;
};

/// A point in a game, live or past.
struct Moment {
    const State& state;
    const Record* lastStep = nullptr;
    Time time = 0;
    Ending ending = Ending::NotYet;
    HalfEntry half;
};

Headline headlineOf(const Moment& moment);

/// Adds the dice that were still held when a game ended, if there were any.
QString withUnplayedDice(const QString& sentence, const HeldDice& held);

} // namespace tablemate::threeman
