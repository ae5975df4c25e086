#pragma once

#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QKeySequence;
class QMenu;

namespace tablemate::ui {

class Preferences;
class ThreeManTab;

/// The Game and Players menus, each item enabled only when it can act.
class ThreeManMenus : public QObject {
    Q_OBJECT

public:
    ThreeManMenus(ThreeManTab& tab, Preferences& preferences, QMenu& game, QMenu& players);

    /// Items that act on a game need its tab to be the one in front.
    void setTabInFront(bool inFront);

Q_SIGNALS:
    void tabNeeded();

private:
    enum class Needs : std::uint8_t { Nothing, Screen, LiveGame, Play };

    void add(QMenu& menu, const QString& text, const QKeySequence& shortcut, Needs needs,
             const std::function<void()>& act);
    void refresh();
    void listPlayers(QMenu& menu);

    ThreeManTab& tab_;
    bool inFront_ = true;
    std::vector<std::pair<QAction*, Needs>> actions_;
    std::vector<QMenu*> playerMenus_;
};

} // namespace tablemate::ui
