#pragma once

#include "ui/common/widgets.h"
#include "ui/threeman/playhead.h"

#include <array>

class QSlider;
class QStackedWidget;

namespace tablemate::ui {

class LogView;
class StandingsView;
class ThreeManActions;

/// The standings, and below them the log, the score sheet, the chart and the rules.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(const Playhead& playhead, const ThreeManActions& actions, bool editable);

    /// Narrows the log to the steps that gave this player points; kNobody widens it again.
    void explainPoints(threeman::PlayerId player);
    threeman::PlayerId explainedPlayer() const { return explained_; }

Q_SIGNALS:
    void playerMenuRequested(threeman::PlayerId player, QPoint screenPosition);
    void stepMenuRequested(int step, QPoint screenPosition);
    void stepChosen(int step);
    void scrubbed(int position);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page : std::uint8_t { Log, Sheet, Chart, Rules, PageCount };

    QWidget* makeLogPage();
    QWidget* makeRulesPage();
    void showPage(int page);
    void refresh();

    const Playhead& playhead_;
    const ThreeManActions& actions_;
    bool editable_;
    StandingsView* standings_;
    LogView* log_;
    QTabBar* tabs_;
    QStackedWidget* stack_;
    std::array<QWidget*, PageCount> pages_{};
    QWidget* explanation_ = nullptr;
    FitLabel* explanationTitle_ = nullptr;
    QSlider* slider_;
    threeman::PlayerId explained_ = threeman::kNobody;
    threeman::RuleSetPtr shownRules_;
};

} // namespace tablemate::ui
