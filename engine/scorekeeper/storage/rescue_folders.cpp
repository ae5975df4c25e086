#include "engine/scorekeeper/storage/rescue_folders.h"

#include "engine/base/files.h"
#include "engine/base/user_files.h"

#include <QDateTime>
#include <QDir>

namespace tablemate::threeman {
namespace {

constexpr QLatin1StringView kLiveMark("live-");
constexpr QLatin1StringView kPastMark("past-");

/// The temporary folder is shared with other users, who could have made ours first.
bool isOwn(const QString& folder) {
    const QFileInfo info(folder);
    return !info.isSymLink() && info.isDir() && info.ownerId() == QFileInfo(QDir::homePath()).ownerId();
}

} // namespace

RescueFolders RescueFolders::forUser() {
    QStringList folders;
    for (const auto place : {QStandardPaths::GenericDataLocation, QStandardPaths::GenericConfigLocation,
                             QStandardPaths::GenericCacheLocation, QStandardPaths::HomeLocation})
        folders << userFolder(place) + u"/tablemate-unsaved"_s;
    for (const QString& place : {QDir::tempPath(), qEnvironmentVariable("XDG_RUNTIME_DIR")})
        if (!place.isEmpty())
            folders << place + u"/tablemate-unsaved-"_s + QDir::home().dirName();
    folders.removeDuplicates();
    return RescueFolders(folders);
}

QString RescueFolders::keep(const QString& fileName, const QByteArray& content, bool isLive) const {
    for (const QString& folder : folders_) {
        QString path = folder + u'/' + (isLive ? kLiveMark : kPastMark) + fileName;
        if (!QDir().mkpath(folder) || !isOwn(folder))
            continue;
        // One that is already there is another game of the same name, unless this one only adds to it.
        for (QFile other(path); other.open(QIODevice::ReadOnly) && !content.startsWith(other.readAll());) {
            other.close();
            other.setFileName(path.insert(folder.size() + 1 + kLiveMark.size(), u'_'));
        }
        if (writeFile(path, content).isEmpty())
            return path;
        QDir().rmdir(folder);
    }
    return {};
}

std::vector<RescueFolders::Kept> RescueFolders::kept() const {
    QFileInfoList files;
    for (const QString& folder : folders_)
        if (isOwn(folder))
            files << QDir(folder).entryInfoList({kLiveMark + u'*', kPastMark + u'*'}, QDir::Files);
    std::ranges::stable_sort(files, {}, [](const QFileInfo& file) { return file.lastModified(); });
    std::vector<Kept> all;
    for (const QFileInfo& file : std::as_const(files))
        if (file.suffix() != "lock"_L1)
            all.push_back(
                {file.filePath(), file.fileName().mid(kLiveMark.size()), file.fileName().startsWith(kLiveMark)});
    return all;
}

void RescueFolders::release(const Kept& kept) {
    QFile::remove(kept.path);
    QDir().rmdir(QFileInfo(kept.path).absolutePath());
}

} // namespace tablemate::threeman
