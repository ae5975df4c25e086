#include "ui/threeman/screens/game_screen.h"

#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/prompt_panel.h"
#include "ui/threeman/table/result_view.h"
#include "ui/threeman/table/table_view.h"
#include "ui/widgets/scrolling.h"

#include <QKeyEvent>

namespace tablemate::ui {

using namespace threeman;

GameScreen::GameScreen(const Timeline& timeline, TurnInput& input, const ThreeManActions& actions, Settings& settings,
                       bool editable)
    : playhead_(timeline), told_(timeline), settings_(settings), input_(input), prompt_(new PromptPanel),
      table_(new TableView), side_(new SidePanel(told_, actions, editable)), middle_(new QStackedWidget),
      bars_(new PageStack) {
    middle_->addWidget(table_);
    bars_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(row({{column({prompt_, {middle_, 1}, bars_}), 63}, {side_, 37}}, kGap + 2));
    // A click anywhere leaves the focus here, where Space does nothing.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Three Man game"));
    connect(table_, &TableView::progressed, this, &GameScreen::followTable);
    connect(table_, &TableView::frameShown, this, &GameScreen::showCheer);
    connect(side_, &SidePanel::pageChanged, this, &GameScreen::showPrompt);
    connect(&input, &TurnInput::hurried, this, &GameScreen::finishShow);
    connect(&input, &TurnInput::changed, this, &GameScreen::showPrompt, Qt::QueuedConnection);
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
    eveningTally_ = text;
    if (result_ != nullptr)
        result_->setEveningTally(text);
}

void GameScreen::showPosition(bool animate) {
    isAnimated_ = animate;
    if (!animate)
        told_.seek(playhead_.position()); // The timeline itself may have changed.
    // The end of a game waits for the step that decided it.
    if (!(animate && endsHere() && table_->isAnimating())) {
        const QSignalBlocker quiet(table_);
        table_->showPosition(playhead_, animate && !endsHere(), settings_);
    }
    if (!animate || !table_->isAnimating())
        showResult(animate);
    showCheer();
    followTable();
}

void GameScreen::followTable() {
    const int told = table_->isAnimating() ? table_->toldPosition() : playhead_.position();
    const bool isNews = told != told_.position();
    if (isNews)
        told_.seek(told, true);
    side_->hideUntilLanded(table_->scene().isTumbling() ? Events() : table_->scene().notLanded);
    if (const bool showsResult = endsHere() && !isHoldingBack(); showsResult != (middle_->currentWidget() == result_))
        showResult(isAnimated_);
    if (isNews)
        announceStep();
    showPrompt();
    Q_EMIT refreshed();
}

void GameScreen::showResult(bool animate) {
    const bool showsResult = endsHere() && !table_->isAnimating();
    side_->setStandingsShown(!showsResult);
    if (!showsResult) {
        middle_->setCurrentWidget(table_);
        return;
    }
    if (result_ == nullptr) {
        result_ = new ResultView;
        result_->setEveningTally(eveningTally_);
        middle_->addWidget(result_);
        connect(result_, &ResultView::winnerShown, this, &GameScreen::showPrompt);
        connect(result_, &ResultView::clicked, this,
                [this](PlayerId player) { isEnding() ? input_.hurry() : side_->explain({player}); });
    }
    result_->showResult(timeline());
    if (animate)
        result_->reveal(settings_);
    middle_->setCurrentWidget(result_);
}

void GameScreen::showCheer() {
    const Cheer& cheer = table_->scene().cheer;
    prompt_->showCheer(cheer, cheer.player != kNobody ? playerColor(playhead_.state().colourOf(cheer.player))
                                                      : colors().accent);
}

void GameScreen::finishShow() {
    table_->finish();
    if (result_ != nullptr)
        result_->finish();
}

bool GameScreen::isEnding() const {
    return endsHere() && (isHoldingBack() || (result_ != nullptr && result_->isRevealing()));
}

bool GameScreen::skipsEnding(const QKeyEvent& key) {
    if (!isEnding())
        return false;
    input_.hurry();
    return key.key() != Qt::Key_Backspace; // A wrong last roll is undone at once.
}

void GameScreen::announceStep() {
    const Record* step = told_.lastStep();
    if (const auto* roll = step != nullptr ? std::get_if<Roll>(&step->step.action) : nullptr)
        announce(*this, fillIn(tr("%1 and %2"), roll->dice.first, roll->dice.second));
    const Headline headline = headlineOf(moment());
    announce(*this, headline.story);
    if (!endsHere() || !isHoldingBack())
        announce(*this, headline.prompt);
}

void GameScreen::showPrompt() {
    Headline headline = headlineOf(moment());
    if (isEnding() && !table_->scene().isTumbling() && (isHoldingBack() || !result_->showsWinner()))
        headline = {tr("And the winner is…")};
    if (headline.storyIsInLog && side_->showsLatestInLog())
        headline.story.clear();
    prompt_->showHeadline(headline, input_.remark());
}

Moment GameScreen::moment() const {
    const State& state = told_.state();
    const Record* step = told_.lastStep();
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
