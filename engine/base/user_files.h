#pragma once

#include <QStandardPaths>

namespace tablemate {

/// The user's data, settings, cache or home folder. Qt heeds $XDG_DATA_HOME and its like only on Linux. This does so
/// everywhere, which lets tests, and a copy on a USB stick, keep their files apart.
QString userFolder(QStandardPaths::StandardLocation location);

/// The places that the desktop gives this user.
QString userDataFolder();
QString userSettingsFile();

QString gamesFolderIn(const QString& dataFolder);

} // namespace tablemate
