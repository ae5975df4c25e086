#pragma once

#include "formats/text.h"

#include <QLockFile>
#include <QThreadPool>

#include <atomic>

namespace tablemate {

/// The one writer of a saved game. It keeps the whole content, so a write that fails can always be made up later.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    /// Takes the game's lock if it can. Read the file after this, and pass what was read to adopt().
    explicit GameFile(const QString& path);

    const QString& path() const { return path_; }
    const QByteArray& content() const { return content_; }
    bool isOpenElsewhere() const;

    /// `content` differs from `onDisk` after a torn line or an editor's changes. The file stays as it is until
    /// something is appended.
    void adopt(const QByteArray& onDisk, const QByteArray& content);

    /// When this returns, the line survives a kill unless error() says otherwise. It reaches the disk soon after.
    void append(const QByteArray& line);

    /// Tries again to write what is missing.
    void catchUp();

    /// Why the file is behind, or nothing.
    const QString& error() const { return error_; }

private:
    bool takeLock();
    QString save();
    QString appendMissing();
    void syncSoon();

    QString path_;
    QLockFile lock_;
    QByteArray content_;
    qint64 sizeOnDisk_ = 0;
    qsizetype savedLength_ = 0; ///< How much of the content is in the file.
    QString error_;
    std::atomic<bool> needsRewrite_ = false;
    std::atomic<bool> syncQueued_ = false;
    QThreadPool syncThread_; // Last, so that it finishes before the members that it uses go.
};

} // namespace tablemate
