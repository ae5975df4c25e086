#pragma once

#include <QString>

namespace tablemate::threeman {

/// These use the desktop's trash, and throw InputError. The first returns the file's path there.
QString moveToTrash(const QString& path);
void takeFromTrash(const QString& inTrash, const QString& path);

} // namespace tablemate::threeman
