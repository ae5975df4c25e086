#pragma once

#include <QString>

namespace tablemate {

/// The places that the desktop gives this user.
QString userDataFolder();
QString userSettingsFile();

QString gamesFolderIn(const QString& dataFolder);

} // namespace tablemate
