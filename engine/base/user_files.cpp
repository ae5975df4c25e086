#include "engine/base/user_files.h"

#include "engine/base/text.h"

#include <QDir>

namespace tablemate {

QString userFolder(QStandardPaths::StandardLocation location) {
    for (const auto& [place, variable] : {std::pair(QStandardPaths::GenericDataLocation, "XDG_DATA_HOME"),
                                          std::pair(QStandardPaths::GenericConfigLocation, "XDG_CONFIG_HOME"),
                                          std::pair(QStandardPaths::GenericCacheLocation, "XDG_CACHE_HOME"),
                                          std::pair(QStandardPaths::HomeLocation, "HOME")})
        if (const QString path = qEnvironmentVariable(variable); place == location && QDir::isAbsolutePath(path))
            return QDir::cleanPath(path);
    return QStandardPaths::writableLocation(location);
}

QString userDataFolder() {
    return userFolder(QStandardPaths::GenericDataLocation) + u"/tablemate"_s;
}

QString userSettingsFile() {
    return userFolder(QStandardPaths::GenericConfigLocation) + u"/tablemate/settings.ini"_s;
}

QString gamesFolderIn(const QString& dataFolder) {
    return dataFolder + u"/games"_s;
}

} // namespace tablemate
