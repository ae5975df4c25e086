#pragma once

#include "engine/threeman/state.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>

#include <memory>
#include <vector>

namespace tablemate::ui {

/// Every command of Three Man, once. Menus and buttons show these; whoever can carry one out connects to it.
class ThreeManActions : public QObject {
    Q_OBJECT

public:
    /// What is in front of the user. Each allows all that the ones before it do.
    enum class Showing : std::uint8_t { NoGame, WatchedGame, LiveGameAtRest, GameInPlay };

    /// Undo and redo belong to the window, since both tabs share them.
    ThreeManActions(QAction* windowUndo, QAction* windowRedo);

    /// Enables what can act.
    void setShowing(Showing showing);
    /// The command that a plain key gives in this state of the live game, or null.
    QAction* commandFor(const QKeyEvent& key, const threeman::State& state) const;
    /// Lists every command, whether or not a menu has it.
    QList<QAction*> all() const { return findChildren<QAction*>(); }

private:
    QAction* add(Showing needs, const QString& text, const QKeySequence& shortcut = {}, const QString& onButton = {});
    /// Always enabled, and leaves the tab in front as it is.
    QAction* addSwitch(const QString& text, const QKeySequence& shortcut);

    std::vector<std::pair<QAction*, Showing>> needs_;

public:
    QAction* const undo;
    QAction* const redo;
    QAction* const mute;
    QAction* const scoreboard;
    QAction* const showRules;

    QAction* const newGame;
    QAction* const open;
    QAction* const pastGames;
    QAction* const scenario;
    QAction* const share;

    QAction* const exportGame;
    QAction* const rematch;

    QAction* const rollForMe;
    QAction* const houseRules;
    QAction* const makeRule;
    QAction* const finish;
    QAction* const join;
    /// It has `join`, and the screen of the live game adds the players each time that it opens.
    const std::unique_ptr<QMenu> players;

Q_SIGNALS:
    /// It comes before any command is carried out, since some can be given from the other tab.
    void aboutToAct();
};

} // namespace tablemate::ui
