#include "engine/scorekeeper/storage/game_file.h"

#include "engine/formats/threeman/journal.h"

#include <QFile>
#include <QFileInfo>

namespace tablemate {
namespace {

/// Two links to one game must share one lock.
QString realPath(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

} // namespace

GameFile::GameFile(const QString& path) : path_(realPath(path)), lock_(path_) {
    syncThread_.setMaxThreadCount(1);
    lock_.take();
}

std::unique_ptr<GameFile> GameFile::toContinue(const QString& path, const QByteArray& content) {
    auto file = std::make_unique<GameFile>(path);
    if (file->isOpenElsewhere())
        return nullptr;
    try {
        if (QFileInfo::exists(path)) {
            const QByteArray onDisk = readFile(path);
            file->adopt(onDisk, onDisk);
        }
    } catch (const InputError&) {
        return nullptr;
    }
    return file->content().isEmpty() || continues(content, file->content()) ? std::move(file) : nullptr;
}

bool GameFile::isOpenElsewhere() {
    const GameLock::Holder holder = lock_.take();
    return holder == GameLock::Holder::AnotherWindow || holder == GameLock::Holder::AnotherComputer;
}

void GameFile::adopt(const QByteArray& onDisk, const QByteArray& content) {
    onDisk_ = onDisk;
    content_ = content;
}

void GameFile::append(const QByteArray& line) {
    content_ += line;
    hasNews_ = true;
    check();
}

void GameFile::write(const QByteArray& content) {
    content_ = content;
    append({});
}

void GameFile::check() {
    error_.clear();
    status_ = inspect();
    if (status_ == Status::Saved && (hasNews_ || syncFailed_))
        status_ = save();
}

void GameFile::glance() {
    const FileStamp stamp = FileStamp::of(QFileInfo(path_));
    if (std::exchange(lastGlance_, stamp) != stamp || status_ != Status::Saved || syncFailed_)
        check();
}

void GameFile::checkAfterSync() {
    syncThread_.waitForDone();
    check();
}

GameFile::Status GameFile::inspect() {
    const QFileInfo info(path_);
    if (!info.exists())
        return onDisk_ ? Status::Deleted : Status::Saved;
    if (!onDisk_ || !info.isFile())
        return Status::Replaced;
    QFile file(path_);
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return file.read(onDisk_->size() + 1) == *onDisk_ ? Status::Saved : Status::Replaced;
    error_ = file.errorString();
    return Status::Behind;
}

GameFile::Status GameFile::save() {
    if (isOpenElsewhere())
        return Status::Replaced;
    // After a failed sync the system may have dropped the data, so everything is written again.
    const bool mustRewrite = syncFailed_.exchange(false);
    if (lock_.take() != GameLock::Holder::Us)
        error_ = tr("The folder is read-only or full");
    else if (onDisk_ && !mustRewrite && content_.startsWith(*onDisk_))
        error_ = appendMissing(*onDisk_);
    else
        error_ = rewrite();
    hasNews_ = !error_.isEmpty();
    if (hasNews_ && mustRewrite)
        syncFailed_ = true;
    return hasNews_ ? Status::Behind : Status::Saved;
}

QString GameFile::rewrite() {
    syncThread_.waitForDone(); // Windows does not replace a file that is open.
    QString error = writeFile(path_, content_);
    if (error.isEmpty())
        onDisk_ = content_;
    return error;
}

QString GameFile::appendMissing(QByteArray& onDisk) {
    QFile file(path_);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return file.errorString();
    const QByteArray missing = content_.sliced(onDisk.size());
    if (file.write(missing) == missing.size()) {
        onDisk += missing;
        syncSoon();
        return {};
    }
    const QString error =
        file.error() == QFileDevice::NoError ? tr("No room for the file to grow") : file.errorString();
    if (!file.resize(onDisk.size()))
        onDisk = content_.left(file.size());
    return error;
}

void GameFile::syncSoon() {
    if (syncQueued_.exchange(true))
        return;
    syncThread_.start([this] {
        syncQueued_ = false;
        QFile file(path_);
        if (file.open(QIODevice::WriteOnly | QIODevice::Append | QIODevice::ExistingOnly) && !syncToDisk(file))
            syncFailed_ = true;
    });
}

} // namespace tablemate
