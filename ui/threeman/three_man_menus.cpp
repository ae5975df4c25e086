#include "ui/threeman/three_man_menus.h"

#include "ui/common/widgets.h"
#include "ui/threeman/dialogs/roster_dialogs.h"
#include "ui/threeman/live_screen.h"
#include "ui/threeman/three_man_tab.h"

#include <QMenu>

namespace tablemate::ui {

using namespace threeman;

ThreeManMenus::ThreeManMenus(ThreeManTab& tab, Preferences& preferences, QMenu& game, QMenu& players)
    : QObject(&tab), tab_(tab) {
    add(game, tr("&New game"), QKeySequence::New, Needs::Nothing, [&tab] { tab.showSetup(); });
    add(game, tr("&Open…"), QKeySequence::Open, Needs::Nothing, [&tab] { tab.chooseFile(); });
    add(game, tr("&Past games"), tr("Ctrl+G"), Needs::Nothing, [&tab] { tab.showPastGames(); });
    add(game, tr("Play a &scenario"), tr("Ctrl+Shift+N"), Needs::Nothing, [&tab] { tab.showScenarios(); });
    game.addSeparator();
    add(game, tr("&Roll for me"), tr("Ctrl+R"), Needs::Play, [&tab] { tab.shownLiveScreen()->rollForMe(); });
    add(game, tr("&House rules…"), tr("Ctrl+Shift+H"), Needs::Play, [&tab] { tab.shownLiveScreen()->changeRules(); });
    add(game, tr("&Agree an end…"), {}, Needs::Play,
        [&tab] { RosterDialogs::setGoal(tab.shownLiveScreen(), *tab.game()); });
    add(game, tr("Rep&lay"), {}, Needs::LiveGame, [&tab] { tab.shownLiveScreen()->replayFrom(0); });
    add(game, tr("&End game"), tr("Ctrl+E"), Needs::Play, [&tab] { tab.shownLiveScreen()->endGame(); });
    game.addSeparator();
    add(game, tr("Export the score sheet as &CSV…"), {}, Needs::Screen, [&tab] { tab.exportScoreSheet(); });
    add(game, tr("Save the result as a p&icture…"), {}, Needs::Screen, [&tab] { tab.exportPicture(); });
    add(game, tr("Save a cop&y of the game…"), tr("Ctrl+Shift+S"), Needs::LiveGame, [&tab] { tab.exportGame(); });

    add(players, tr("Someone &joins…"), tr("Ctrl+J"), Needs::Play, [&tab, &preferences] {
        RosterDialogs::join(tab.shownLiveScreen(), *tab.game(), preferences, tab.game()->state().seats.back());
    });
    players.addSeparator();
    connect(&players, &QMenu::aboutToShow, this, [this, &players] { listPlayers(players); });
    connect(&tab, &GameTab::historyChanged, this, &ThreeManMenus::refresh);
    refresh();
}

void ThreeManMenus::add(QMenu& menu, const QString& text, const QKeySequence& shortcut, Needs needs,
                        const std::function<void()>& act) {
    QAction* action = menu.addAction(text, shortcut, this, [this, act] {
        Q_EMIT tabNeeded();
        act();
    });
    // In full screen the menu bar is hidden, and its shortcuts would go with it.
    menu.parentWidget()->window()->addAction(action);
    actions_.emplace_back(action, needs);
}

void ThreeManMenus::setTabInFront(bool inFront) {
    inFront_ = inFront;
    refresh();
}

void ThreeManMenus::refresh() {
    const LiveScreen* live = inFront_ ? tab_.shownLiveScreen() : nullptr;
    Needs met = inFront_ && tab_.shownScreen() != nullptr ? Needs::Screen : Needs::Nothing;
    if (live != nullptr)
        met = live->isReplaying() || live->timeline().state().ended ? Needs::LiveGame : Needs::Play;
    for (const auto& [action, needs] : actions_)
        action->setEnabled(needs <= met);
}

void ThreeManMenus::listPlayers(QMenu& menu) {
    qDeleteAll(std::exchange(playerMenus_, {}));
    LiveScreen* live = inFront_ ? tab_.shownLiveScreen() : nullptr;
    if (live == nullptr)
        return;
    const State& state = tab_.game()->state();
    for (const PlayerId id : state.seats) {
        playerMenus_.push_back(menu.addMenu(withoutMnemonic(toText(state.player(id).name))));
        live->fillPlayerMenu(*playerMenus_.back(), id);
    }
}

} // namespace tablemate::ui
