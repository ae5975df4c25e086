#pragma once

#include <QObject>

namespace tablemate::ui {

/// Loads one of the program's own plugins, from beside it in a build folder or from where it is installed. Null if
/// that fails.
QObject* loadPlugin(const char* fileName);

} // namespace tablemate::ui
