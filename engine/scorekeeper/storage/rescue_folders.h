#pragma once

#include <QStringList>

#include <vector>

namespace tablemate::threeman {

/// Other folders, for games that cannot be saved in their own files when the program has to stop.
class RescueFolders {
public:
    explicit RescueFolders(QStringList folders) : folders_(std::move(folders)) {}

    /// The user's data, settings, cache and home folders, and then those that may be on another disk.
    static RescueFolders forUser();

    /// Writes to the first folder that takes it. Returns the path, or nothing.
    QString keep(const QString& fileName, const QByteArray& content, bool isLive) const;

    struct Kept {
        QString path;
        QString fileName; ///< Of the game's own file.
        bool wasLive = false;
    };

    /// Oldest first.
    std::vector<Kept> kept() const;
    static void release(const Kept& kept);

private:
    QStringList folders_;
};

} // namespace tablemate::threeman
