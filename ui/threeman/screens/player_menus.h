#pragma once

#include "engine/scorekeeper/scorekeeper.h"

#include <QObject>

class QMenu;

namespace tablemate::ui {

/// Fills the menus that act on the people of the live game: one player's, and the one for arrivals.
///
/// The items have no mnemonics. Someone who types a name while a menu happens to be open must not make a player leave.
class PlayerMenus : public QObject {
    Q_OBJECT

public:
    /// The dialogs that the menus open belong to `screen`.
    PlayerMenus(QWidget* screen, threeman::Scorekeeper& scorekeeper);

    void fillFor(QMenu& menu, threeman::PlayerId player);
    /// Gives the menu a submenu for each player.
    void fillWithPlayers(QMenu& menu);
    /// Adds an item that brings back each player who has left.
    void addThoseWhoLeft(QMenu& menu);
    /// Opens the dialog for an arrival, who sits on the right of `neighbour` unless the user chooses otherwise.
    void askWhoJoins(threeman::PlayerId neighbour);

Q_SIGNALS:
    void explanationRequested(threeman::PlayerId player);

private:
    void addReport(QMenu& menu, const QString& text, const threeman::Report& report, bool isEnabled);

    QWidget* screen_;
    threeman::TurnInput& input_;
    const threeman::Regulars& regulars_;
};

} // namespace tablemate::ui
