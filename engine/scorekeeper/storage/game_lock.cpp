#include "engine/scorekeeper/storage/game_lock.h"

#include "engine/base/text.h"

#include <QDir>
#include <QSysInfo>

namespace tablemate {

GameLock::GameLock(const QString& gamePath) : path_(gamePath + u".lock"_s), lock_(path_) {
    // An evening outlasts any stale time. A lock whose process has gone is still taken over.
    lock_.setStaleLockTime(0);
}

GameLock::Holder GameLock::take() {
    if (lock_.isLocked())
        return Holder::Us;
    QDir().mkpath(QFileInfo(path_).absolutePath());
    if (lock_.tryLock(0))
        return Holder::Us;
    if (lock_.error() != QLockFile::LockFailedError)
        return Holder::Nobody;
    if (lock_.getLockInfo(nullptr, nullptr, nullptr) && !isFromThisComputer())
        return Holder::AnotherComputer;
    // In a read-only folder not even a dead lock can be removed. Nothing is written without the lock, so play can go
    // on.
    if (!QFileInfo(QFileInfo(path_).absolutePath()).isWritable())
        return Holder::Nobody;
    // A kill can leave a lock that names no process, and a copied folder one that names a living process. A true owner
    // also holds a system lock, which protects its file from this.
    return lock_.removeStaleLockFile() && lock_.tryLock(0) ? Holder::Us : Holder::AnotherWindow;
}

GameLock::Holder GameLock::takeOver() {
    if (take() == Holder::AnotherComputer)
        lock_.removeStaleLockFile();
    return take();
}

QString GameLock::computer() const {
    QString name;
    lock_.getLockInfo(nullptr, &name, nullptr);
    return name;
}

bool GameLock::isFromThisComputer() const {
    // Two computers can share a name, so the machine's id, which Qt writes but does not give back, must match too.
    constexpr qint64 kLongestLock = 4096;
    QFile file(path_);
    // On Windows, Qt writes the short name in capitals.
    const bool hasOurName =
        computer() == QSysInfo::machineHostName() || computer() == qEnvironmentVariable("COMPUTERNAME");
    return hasOurName && file.open(QIODevice::ReadOnly) &&
           file.read(kLongestLock).contains(QSysInfo::machineUniqueId());
}

} // namespace tablemate
