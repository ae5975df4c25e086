#pragma once

#include "engine/scorekeeper/reports/report.h"
#include "engine/scorekeeper/stats/evening.h"
#include "ui/threeman/playhead.h"
#include "ui/threeman/scores/points_query.h"
#include "ui/widgets/painted_widgets.h"

#include <array>

class QStackedWidget;

namespace tablemate::ui {

class ExplanationCard;
class LogView;
class StandingsView;
class ThreeManActions;

/// The standings, and below them the log, the score sheet, the chart and the rules.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(const Playhead& playhead, const ThreeManActions& actions, bool editable);

    /// Narrows the log to the steps that gave these points. An empty query widens it again.
    void explain(const PointsQuery& query);
    const PointsQuery& explained() const;
    void showLatest();
    /// A large panel shows only the standings and the last five rows of the log, or else the rules.
    void setLarge(bool large);
    /// The standings are hidden beside a result, which says the same.
    void setStandingsShown(bool shown);
    /// The evening takes the place of the log, and its tab that of the rules. Null brings those back.
    void showEvening(const threeman::Evening* evening);
    void hideUntilLanded(const threeman::Events& notLanded);

Q_SIGNALS:
    void playerMenuRequested(threeman::PlayerId player, QPoint screenPosition);
    /// `picks` share the step's row.
    void stepMenuRequested(int step, const std::vector<int>& picks, QPoint screenPosition);
    void reportRequested(const tablemate::threeman::Report& report);
    void stepChosen(int step);

protected:
    bool event(QEvent* event) override;

private:
    enum Page : std::uint8_t { Log, Sheet, Chart, Rules, Match, PageCount };

    QWidget* makeRulesPage();
    void showPage(int page);
    void remakeRulesPage();
    void refresh();
    void shareHeight();

    const Playhead& playhead_;
    const ThreeManActions& actions_;
    bool editable_;
    bool showsStandings_ = true;
    StandingsView* standings_;
    LogView* log_;
    QTabBar* tabs_;
    QStackedWidget* stack_;
    std::array<QWidget*, PageCount> pages_{};
    ExplanationCard* explanation_;
    int rollsWhenAsked_ = 0;
    QWidget* details_;
    threeman::RuleSetPtr shownRules_;
};

} // namespace tablemate::ui
