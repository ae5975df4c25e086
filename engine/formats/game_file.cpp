#include "formats/game_file.h"

#include "formats/files.h"

#include <QDir>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tablemate {
namespace {

bool syncToDisk(const QFile& file) {
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0;
#endif
}

/// Two links to one game must share one lock.
QString realPath(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

} // namespace

GameFile::GameFile(const QString& path) : path_(realPath(path)), lock_(path_ + u".lock"_s) {
    syncThread_.setMaxThreadCount(1);
    // An evening outlasts any stale time. A lock whose process has gone is still taken over.
    lock_.setStaleLockTime(0);
    takeLock();
}

bool GameFile::isOpenElsewhere() const {
    return !lock_.isLocked() && lock_.error() == QLockFile::LockFailedError;
}

bool GameFile::takeLock() {
    if (lock_.isLocked())
        return true;
    QDir().mkpath(QFileInfo(path_).absolutePath());
    if (lock_.tryLock(0))
        return true;
    // A kill can leave a lock that names no process. A living owner also holds a system lock, which protects its file.
    return isOpenElsewhere() && !lock_.getLockInfo(nullptr, nullptr, nullptr) && lock_.removeStaleLockFile() &&
           lock_.tryLock(0);
}

void GameFile::adopt(const QByteArray& onDisk, const QByteArray& content) {
    content_ = content;
    sizeOnDisk_ = onDisk.size();
    savedLength_ = content.size();
    needsRewrite_ = onDisk != content;
}

void GameFile::append(const QByteArray& line) {
    content_ += line;
    catchUp();
}

void GameFile::catchUp() {
    if (savedLength_ == content_.size())
        return;
    error_ = save();
    if (error_.isEmpty()) {
        savedLength_ = content_.size();
        sizeOnDisk_ = content_.size();
    }
}

QString GameFile::save() {
    if (!takeLock())
        return isOpenElsewhere() ? tr("Another window has this game open") : tr("The folder is read-only or full");
    const QFileInfo info(path_);
    if (info.exists() && info.size() != sizeOnDisk_)
        return tr("Another program has changed the file");
    if (info.exists() && !needsRewrite_)
        return appendMissing();
    const QString error = writeFile(path_, content_);
    needsRewrite_ = !error.isEmpty();
    return error;
}

QString GameFile::appendMissing() {
    QFile file(path_);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Append | QIODevice::Unbuffered))
        return file.errorString();
    const QByteArray missing = content_.sliced(savedLength_);
    if (file.write(missing) == missing.size()) {
        syncSoon();
        return {};
    }
    const QString error =
        file.error() == QFileDevice::NoError ? tr("No room for the file to grow") : file.errorString();
    if (!file.resize(sizeOnDisk_)) {
        sizeOnDisk_ = file.size();
        needsRewrite_ = true;
    }
    return error;
}

void GameFile::syncSoon() {
    if (syncQueued_.exchange(true))
        return;
    syncThread_.start([this] {
        syncQueued_ = false;
        QFile file(path_);
        // After a failed sync the system may have dropped the data, so the next save writes everything.
        if (file.open(QIODevice::WriteOnly | QIODevice::Append | QIODevice::ExistingOnly) && !syncToDisk(file))
            needsRewrite_ = true;
    });
}

} // namespace tablemate
