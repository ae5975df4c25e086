#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "ui/widgets/painted_widgets.h"

class QStackedWidget;

namespace tablemate::ui {

class DiceView;
class GameList;
class PastGamesLoader;
class Notices;
class PeopleView;
class PeriodPicker;

/// Past games, their people and their dice, over one period.
class PastGamesPage : public Card {
    Q_OBJECT

public:
    PastGamesPage(threeman::Scorekeeper& scorekeeper, PastGamesLoader& loader, Notices& notices);

Q_SIGNALS:
    void reopenRequested(const QString& path);
    void replayRequested(const QString& path);
    void trashRequested(const QString& path);
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    threeman::Scorekeeper& scorekeeper_;
    PastGamesLoader& loader_;
    QTabBar* tabs_;
    PeriodPicker* period_;
    QStackedWidget* views_;
    GameList* games_;
    PeopleView* people_;
    DiceView* dice_;
    QWidget* actions_;
    QLabel* status_;
};

} // namespace tablemate::ui
