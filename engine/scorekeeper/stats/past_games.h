#pragma once

#include "engine/base/files.h"
#include "engine/threeman/summary.h"

#include <QHash>
#include <QString>

#include <functional>

/// The summaries of a folder's games, kept only to save reading them again. The games are the truth.
namespace tablemate::threeman {

struct IndexedGame {
    FileStamp stamp;
    GameSummary summary;
};

/// The games of an index, by file name.
using GameIndex = QHash<QString, IndexedGame>;

/// Returns an empty index if the file is missing, damaged, or from another version.
GameIndex readGameIndex(const QString& path);
/// A failure costs only time, and is not reported.
void writeGameIndex(const QString& path, const GameIndex& index);

struct PastGame {
    QString path;
    GameSummary summary; ///< It covers as much as can be read.
    QString problem;     ///< Why it cannot be read whole.

    /// A game that was ended before its first roll was never played.
    bool isFinished() const { return problem.isEmpty() && summary.ended && summary.rolls > 0; }
};

using PastGames = std::vector<PastGame>;

/// Reads a folder's games, newest first. With an `indexFile`, it reads only the files that have changed since the last
/// call. Once `isCancelled` says so, it soon returns nothing. Call it off the UI thread.
PastGames readPastGames(const QString& folder, const QString& indexFile = {},
                        const std::function<bool()>& isCancelled = {});

/// Says where the index of the user's own games is kept.
QString indexFileFor(const QString& gamesFolder);

} // namespace tablemate::threeman
