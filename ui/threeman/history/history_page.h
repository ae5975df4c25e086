#pragma once

#include "engine/scorekeeper/play_core.h"
#include "ui/widgets/widgets.h"

class QStackedWidget;

namespace tablemate::ui {

class DiceView;
class GameList;
class HistoryLoader;
class Notices;
class PeopleView;
class PeriodPicker;

/// Past games, their people and their dice, over one period.
class HistoryPage : public Card {
    Q_OBJECT

public:
    HistoryPage(threeman::PlayCore& core, HistoryLoader& loader, Notices& notices);

Q_SIGNALS:
    void reopenRequested(const QString& path);
    void replayRequested(const QString& path);
    void trashRequested(const QString& path);
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    threeman::PlayCore& core_;
    HistoryLoader& loader_;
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
