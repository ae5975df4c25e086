#pragma once

#include "engine/scorekeeper/storage/game_file.h"

#include <QFileInfo>

namespace tablemate::threeman {

/// Other folders, which hold a copy of a game for as long as its own file cannot be written.
class RescueFolders {
public:
    /// Only this user can read the copies, also those that are there already.
    explicit RescueFolders(QStringList folders);
    /// The user's data, settings, cache and home folders, and then those that may be on another disk.
    static RescueFolders forUser();

    /// Writes a copy of a game to the first folder that takes it. Returns null if none does.
    std::unique_ptr<GameFile> keep(const QString& gamePath, const QByteArray& content) const;
    /// The latest to be played first.
    QFileInfoList copies() const;
    /// The name of the game's own file.
    static QString gameNameOf(const QFileInfo& copy);
    /// Removes its folder too, if that is then empty.
    static void remove(const QString& copy);

private:
    QStringList folders_;
};

} // namespace tablemate::threeman
