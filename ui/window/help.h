#pragma once

#include <QIcon>

namespace tablemate::ui {

QIcon applicationIcon();
void showShortcuts(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace tablemate::ui
