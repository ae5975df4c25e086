#pragma once

#include "engine/base/files.h"

#include <QLockFile>
#include <QString>
#include <QThreadPool>

#include <atomic>
#include <memory>
#include <optional>

namespace tablemate::threeman {

/// The .lock file beside a game, which keeps it to one writer.
class GameLock {
public:
    enum class Holder : std::uint8_t {
        Us,
        Nobody, ///< The lock cannot be made, as in a read-only folder.
        AnotherWindow,
        AnotherComputer, ///< Whether it is still playing cannot be known from here.
    };

    explicit GameLock(const QString& gamePath);

    /// Takes the lock if it can, and says who has it then.
    Holder take();
    /// Breaks another computer's lock first.
    Holder takeOver();

    /// The name of the computer that holds it.
    QString computer() const;

private:
    bool isFromThisComputer() const;

    QString path_;
    QLockFile lock_;
};

/// The one writer of a saved game. It keeps the whole content, so whatever happens to the file can be made up, and it
/// never writes to a file that is not exactly as it left it.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    enum class Status : std::uint8_t {
        Saved,
        Behind,   ///< Writing fails for now. error() says why.
        Replaced, ///< The file is now someone else's, and the content needs another.
        Deleted,  ///< The content needs another file, since this one may have been moved on purpose.
    };

    /// Takes the game's lock if it can. Read the file after this, and pass what was read to adopt().
    explicit GameFile(const QString& path);
    /// Opens the file at `path` to take `content`. Returns null if that could lose anything.
    static std::unique_ptr<GameFile> toContinue(const QString& path, const QByteArray& content);

    const QString& path() const { return path_; }
    const QByteArray& content() const { return content_; }
    GameLock& lock() { return lock_; }
    bool isOpenElsewhere();

    /// `content` differs from `onDisk` in an older format, after a torn line or after an editor's changes. The file
    /// stays as it is until something is written.
    void adopt(const QByteArray& onDisk, const QByteArray& content);

    /// When these return, the content survives a kill unless status() says otherwise. It reaches the disk soon after.
    void append(const QByteArray& line);
    void write(const QByteArray& content);

    /// Sees whether the file is still ours, and tries again to write what is missing.
    void check();

    /// Calls check() only if the file has been touched since the last call, or is behind.
    void checkIfTouched();
    /// Calls check() once the disk has confirmed all that was written.
    void checkAfterSync();

    Status status() const { return status_; }
    const QString& error() const { return error_; }

private:
    Status inspect();
    Status save();
    QString rewrite();
    QString appendMissing(QByteArray& onDisk);
    void syncSoon();

    QString path_;
    GameLock lock_;
    QByteArray content_;
    std::optional<QByteArray> onDisk_; ///< What was last read or written; nothing before the file exists.
    std::optional<FileStamp> lastStamp_;
    bool hasNews_ = false;
    Status status_ = Status::Saved;
    QString error_;
    std::atomic<bool> syncFailed_ = false;
    std::atomic<bool> syncQueued_ = false;
    QThreadPool syncThread_; // Last, so that it finishes before the members that it uses go.
};

/// These use the desktop's trash, and throw InputError. The first returns the file's path there.
QString moveToTrash(const QString& path);
void takeFromTrash(const QString& inTrash, const QString& path);

} // namespace tablemate::threeman
