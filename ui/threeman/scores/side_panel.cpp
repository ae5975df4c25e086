#include "ui/threeman/scores/side_panel.h"

#include "play/rule_text.h"
#include "ui/common/painting.h"
#include "ui/threeman/scores/log_view.h"
#include "ui/threeman/scores/points_chart.h"
#include "ui/threeman/scores/rule_card.h"
#include "ui/threeman/scores/score_sheet.h"
#include "ui/threeman/scores/standings_view.h"
#include "ui/threeman/three_man_actions.h"

#include <QSlider>
#include <QStackedWidget>
#include <QTabBar>

namespace tablemate::ui {

using namespace threeman;

SidePanel::SidePanel(const Playhead& playhead, const ThreeManActions& actions, bool editable)
    : playhead_(playhead), actions_(actions), editable_(editable), standings_(new StandingsView(playhead)),
      log_(new LogView(playhead, editable)),
      tabs_(makeTabBar(tr("Details"), "details", {tr("Log"), tr("Score sheet"), tr("Chart"), tr("Rules")}, 14)),
      stack_(new QStackedWidget), slider_(new QSlider(Qt::Horizontal)) {
    slider_->setObjectName("scrubber"_L1);
    slider_->setAccessibleName(tr("Position in the game"));
    slider_->setFocusPolicy(Qt::TabFocus);
    QPushButton* replay = buttonFor(actions.replay, "replay");
    replay->setFlat(true);
    replay->setFixedHeight(26);
    QBoxLayout* scrubber = row({{slider_, 1}, replay}, 4);
    scrubber->setContentsMargins(6, 0, 0, 0);
    auto* details = new Card(column({tabs_, {stack_, 1}, scrubber}, 4));
    details->layout()->setContentsMargins(8, 2, 8, 6);
    setLayout(column({new Card(column({standings_}), 8), {details, 1}}, kGap));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    showPage(Log);

    connect(tabs_, &QTabBar::currentChanged, this, &SidePanel::showPage);
    connect(slider_, &QSlider::valueChanged, this, &SidePanel::scrubbed);
    connect(standings_, &StandingsView::playerChosen, this, &SidePanel::explainPoints);
    connect(standings_, &StandingsView::menuRequested, this, &SidePanel::playerMenuRequested);
    connect(log_, &RowList::menuRequested, this,
            [this](int row, QPoint at) { Q_EMIT stepMenuRequested(log_->stepAt(row), at); });
    connect(log_, &RowList::rowChosen, this, [this](int row) { Q_EMIT stepChosen(log_->stepAt(row)); });
    connect(log_, &RowList::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT stepChosen(log_->stepAt(index.row())); });
    connect(&playhead, &Playhead::moved, this, &SidePanel::refresh);
    refresh();
}

QWidget* SidePanel::makeLogPage() {
    explanationTitle_ = new FitLabel("explanation", 0.5, QFont::Bold, kAlignLeft);
    QPushButton* change = makeButton(tr("Change…"), "changePlayer");
    connect(change, &QPushButton::clicked, this, [this, change] {
        Q_EMIT playerMenuRequested(explained_, change->mapToGlobal(change->rect().bottomLeft()));
    });
    if (!editable_)
        change->hide();
    explanation_ = new Card(row({{explanationTitle_, 1},
                                 change,
                                 makeButton(tr("Show all"), "showAll", this, [this] { explainPoints(kNobody); })},
                                4),
                            0, &Colors::accentWash);
    explanation_->layout()->setContentsMargins(10, 3, 3, 3);
    auto* page = new QWidget;
    page->setLayout(column({explanation_, log_}, 4));
    return page;
}

QWidget* SidePanel::makeRulesPage() {
    shownRules_ = playhead_.state().rules;
    auto* title = new FitLabel("rulesName", 0.55, QFont::Bold, kAlignLeft);
    title->setText(RuleText::name(shownRules_->name));
    title->setMinimumHeight(30);
    QBoxLayout* heading = row({{title, 1}});
    heading->setContentsMargins(6, 0, 0, 0);
    if (editable_)
        heading->addWidget(buttonFor(actions_.houseRules, "changeRules"));
    auto* page = new QWidget;
    page->setLayout(column({heading, {makeRuleCard(*shownRules_), 1}}, 2));
    return page;
}

void SidePanel::showPage(int page) {
    QWidget*& widget = pages_.at(static_cast<std::size_t>(page));
    if (widget == nullptr) {
        switch (page) {
        case Log: widget = makeLogPage(); break;
        case Sheet: widget = new ScoreSheet(playhead_); break;
        case Chart: widget = new PointsChart(playhead_, true); break;
        default: widget = makeRulesPage();
        }
        stack_->addWidget(widget);
    }
    stack_->setCurrentWidget(widget);
}

void SidePanel::explainPoints(PlayerId player) {
    explained_ = player;
    tabs_->setCurrentIndex(Log);
    refresh();
}

void SidePanel::refresh() {
    const State& state = playhead_.state();
    if (explained_ >= state.playerCount())
        explained_ = kNobody;
    log_->refresh(explained_);
    explanation_->setVisible(explained_ != kNobody);
    if (explained_ != kNobody)
        explanationTitle_->setText(
            fillIn(tr("Why %1 has %2"), state.player(explained_).name, state.player(explained_).points));

    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, playhead_.timeline().size());
    slider_->setValue(playhead_.position());
    slider_->setEnabled(playhead_.timeline().size() > 0);

    if (pages_[Rules] != nullptr && shownRules_ != state.rules) {
        std::exchange(pages_[Rules], nullptr)->deleteLater();
        showPage(tabs_->currentIndex());
    }
}

void SidePanel::resizeEvent(QResizeEvent*) {
    standings_->fitHeight(height() * 54 / 100);
    tabs_->setFont(uiFont(14 * std::max(1.0, windowScale(*this)), QFont::Bold));
}

} // namespace tablemate::ui
