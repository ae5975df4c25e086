#include "formats/user_files.h"

#include "formats/text.h"

#include <QStandardPaths>

namespace tablemate {

QString userDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/tablemate"_s;
}

QString userSettingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/tablemate/settings.ini"_s;
}

QString gamesFolderIn(const QString& dataFolder) {
    return dataFolder + u"/games"_s;
}

} // namespace tablemate
