#include "ui/threeman/three_man_menus.h"

#include "ui/threeman/screens/play_screen.h"
#include "ui/threeman/three_man_tab.h"
#include "ui/widgets/widgets.h"

#include <QMenu>

namespace tablemate::ui {

using namespace threeman;

namespace {

void listPlayers(const ThreeManTab& tab, QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    PlayScreen* live = tab.shownPlayScreen();
    if (live == nullptr || !live->isVisible())
        return;
    const State& state = live->timeline().state();
    for (const PlayerId id : state.seats)
        live->fillPlayerMenu(*menu.addMenu(withoutMnemonic(toText(state.player(id).name))), id);
}

} // namespace

void fillThreeManMenus(ThreeManTab& tab, QMenu& game, QMenu& players) {
    const ThreeManActions& actions = tab.commands();
    const auto addGroup = [](QMenu& menu, const QList<QAction*>& group) {
        menu.addActions(group);
        menu.addSeparator();
        // In full screen the menu bar is hidden, and its shortcuts would go with it.
        menu.parentWidget()->window()->addActions(group);
    };
    addGroup(game, {actions.newGame, actions.rematch, actions.open, actions.pastGames, actions.scenario});
    addGroup(game, {actions.rollForMe, actions.houseRules, actions.agreeEnd, actions.replay, actions.endGame});
    addGroup(game, {actions.share});
    addGroup(game, {actions.exportSheet, actions.exportEvents, actions.exportPicture, actions.exportGame});
    addGroup(players, {actions.join});
    QObject::connect(&players, &QMenu::aboutToShow, &tab, [&tab, &players] { listPlayers(tab, players); });
}

} // namespace tablemate::ui
