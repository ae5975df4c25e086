#pragma once

#include "ui/sound/sounds.h"
#include "ui/window/main_window.h"

namespace tablemate::ui {

/// Fills the window's menu bar, and gives the commands their shortcuts.
void addMenus(MainWindow& window, Settings& settings, Sounds& sounds);

} // namespace tablemate::ui
