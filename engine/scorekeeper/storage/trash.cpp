#include "engine/scorekeeper/storage/trash.h"

#include "engine/base/text.h"

#include <QDir>

namespace tablemate::threeman {
namespace {

struct TrashText {
    Q_DECLARE_TR_FUNCTIONS(TrashText)
};

} // namespace

QString moveToTrash(const QString& path) {
    QString inTrash;
    if (!QFile::moveToTrash(path, &inTrash))
        throw InputError(TrashText::tr("The trash did not take the file, so it was left where it is."));
    return inTrash;
}

void takeFromTrash(const QString& inTrash, const QString& path) {
    if (!QFile::rename(inTrash, path))
        throw InputError(TrashText::tr("It could not be brought back. Look in your desktop’s trash."));
    // A freedesktop.org trash keeps a note about each file, in a folder beside it.
    const QFileInfo trashed(inTrash);
    QFile::remove(u"%1/../info/%2.trashinfo"_s.arg(trashed.absolutePath(), trashed.fileName()));
}

} // namespace tablemate::threeman
