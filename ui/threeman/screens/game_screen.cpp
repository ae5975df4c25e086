#include "ui/threeman/screens/game_screen.h"

#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/prompt_panel.h"
#include "ui/threeman/table/result_view.h"
#include "ui/threeman/table/table_view.h"
#include "ui/widgets/scrolling.h"

namespace tablemate::ui {

using namespace threeman;

GameScreen::GameScreen(const Timeline& timeline, TurnInput& input, const ThreeManActions& actions, Settings& settings,
                       bool editable)
    : playhead_(timeline), settings_(settings), input_(input), prompt_(new PromptPanel), table_(new TableView),
      side_(new SidePanel(playhead_, actions, editable)), middle_(new QStackedWidget), bars_(new PageStack) {
    middle_->addWidget(table_);
    bars_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(row({{column({prompt_, {middle_, 1}, bars_}), 63}, {side_, 37}}, kGap + 2));
    // A click anywhere leaves the focus here, where Space does nothing.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Three Man game"));
    connect(table_, &TableView::notLandedChanged, side_, &SidePanel::hideUntilLanded);
    connect(&input, &TurnInput::changed, this, &GameScreen::showPrompt);
    connect(&input, &TurnInput::remarked, this, [this](const Remark& remark) { announce(*this, remark.text); });
}

void GameScreen::setAcrossTheTable(bool across) {
    if (std::exchange(across_, across) == across)
        return;
    side_->setLarge(across);
    table_->setLargeSeats(across);
    fitHeights();
}

void GameScreen::addBelowScores(QWidget* widget) {
    side_->layout()->addWidget(widget);
}

void GameScreen::setEveningTally(const QString& text) {
    if (result_ != nullptr)
        result_->setEveningTally(text);
}

void GameScreen::showPosition(bool animate) {
    const bool showsResult = playhead_.state().ended && playhead_.atEnd();
    table_->showPosition(playhead_, animate && !showsResult, settings_);
    if (showsResult) {
        if (result_ == nullptr) {
            result_ = new ResultView;
            middle_->addWidget(result_);
        }
        result_->showResult(timeline());
    }
    middle_->setCurrentIndex(showsResult ? 1 : 0);
    if (animate)
        announceStep();
    showPrompt();
}

void GameScreen::announceStep() {
    const Record* step = playhead_.lastStep();
    if (const auto* roll = step != nullptr ? std::get_if<Roll>(&step->step.action) : nullptr)
        announce(*this, fillIn(tr("%1 and %2"), roll->dice.first, roll->dice.second));
    const Headline headline = headlineOf(moment());
    announce(*this, headline.story);
    announce(*this, headline.prompt);
}

void GameScreen::showPrompt() {
    prompt_->showHeadline(headlineOf(moment()), input_.remark());
}

Moment GameScreen::moment() const {
    const State& state = playhead_.state();
    const Record* step = playhead_.lastStep();
    const Time time = step != nullptr ? step->step.time : state.started;
    return {state, step, time, endingOf(state, time, false)};
}

void GameScreen::showBar(QWidget* bar) {
    bars_->setHidden(bar == nullptr);
    if (bar == nullptr)
        return;
    if (bars_->indexOf(bar) < 0)
        bars_->addWidget(bar);
    // Otherwise the stack would hand the focus to a die, where a stray Space would enter it.
    if (bars_->currentWidget() != bar && bars_->isAncestorOf(window()->focusWidget()))
        setFocus();
    bars_->setCurrentWidget(bar);
}

void GameScreen::resizeEvent(QResizeEvent*) {
    fitHeights();
}

void GameScreen::fitHeights() {
    prompt_->setFixedHeight(std::max(scaled(36) + 36, window()->height() * (across_ ? 165 : 115) / 1000));
    bars_->setFixedHeight(std::max(scaled(54) + 14, height() * (across_ ? 9 : 12) / 100));
}

} // namespace tablemate::ui
