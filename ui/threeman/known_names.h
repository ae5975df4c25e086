#pragma once

#include <QStringList>

namespace tablemate::ui {

class Preferences;

/// Names used before, the latest first.
QStringList knownNames(const Preferences& preferences);
void rememberNames(Preferences& preferences, QStringList names);

} // namespace tablemate::ui
