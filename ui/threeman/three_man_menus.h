#pragma once

class QMenu;

namespace tablemate::ui {

class ThreeManTab;

/// Fills the Game and Players menus with the tab's actions.
void fillThreeManMenus(ThreeManTab& tab, QMenu& game, QMenu& players);

} // namespace tablemate::ui
