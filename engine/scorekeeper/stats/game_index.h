#pragma once

#include "engine/base/files.h"
#include "engine/threeman/summary.h"

#include <QHash>
#include <QString>

/// The summaries of a folder's games, kept only to save reading them again. The games are the truth.
namespace tablemate::threeman {

struct IndexedGame {
    FileStamp stamp;
    GameSummary summary;
};

/// By file name.
using GameIndex = QHash<QString, IndexedGame>;

/// Empty if the file is missing, damaged, or from another version.
GameIndex readGameIndex(const QString& path);
/// A failure costs only time, and is not reported.
void writeGameIndex(const QString& path, const GameIndex& index);

} // namespace tablemate::threeman
