#pragma once

#include "engine/threeman/summary.h"

#include <QString>

#include <functional>

namespace tablemate::threeman {

struct PastGame {
    QString path;
    GameSummary summary; ///< As far as it can be read.
    QString problem;     ///< Why it cannot be read whole.

    /// A game that was ended before its first roll was never played.
    bool isFinished() const { return problem.isEmpty() && summary.ended && summary.rolls > 0; }
};

using PastGames = std::vector<PastGame>;

/// Newest first. With an `indexFile`, only the files that have changed since the last call are read. Once
/// `isCancelled` says so, it soon returns nothing. Call it off the UI thread.
PastGames readPastGames(const QString& folder, const QString& indexFile = {},
                        const std::function<bool()>& isCancelled = {});

/// Where the index of the user's own games is kept.
QString indexFileFor(const QString& gamesFolder);

} // namespace tablemate::threeman
