#include "ui/threeman/game_screen.h"

#include "play/live_game.h"
#include "threeman/ending.h"
#include "ui/common/key_router.h"
#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/prompt_panel.h"
#include "ui/threeman/table/result_view.h"
#include "ui/threeman/table/table_view.h"
#include "ui/threeman/table/transport_bar.h"

#include <QKeyEvent>
#include <QStackedLayout>

namespace tablemate::ui {

using namespace threeman;

GameScreen::GameScreen(const Timeline& timeline, Preferences& preferences, bool editable)
    : playhead_(timeline), preferences_(preferences), prompt_(new PromptPanel), table_(new TableView),
      side_(new SidePanel(playhead_, editable)), middle_(new QStackedLayout), bars_(new QWidget),
      barStack_(new QStackedLayout(bars_)) {
    middle_->addWidget(table_);
    side_->setMinimumWidth(400);
    bars_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(row({{column({prompt_, {middle_, 1}, bars_}), 63}, {side_, 37}}, kGap + 2));
    // A click anywhere leaves the focus here, where Space does nothing.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Three Man game"));
}

void GameScreen::setAcrossTheTable(bool across) {
    if (std::exchange(across_, across) == across)
        return;
    if (across)
        prompt_->drawAttention(tr("F11 or Esc leaves full screen."));
    side_->setVisible(!across);
    table_->setLargeSeats(across);
    fitHeights();
}

void GameScreen::showPosition(bool animate) {
    const bool showsResult = playhead_.state().ended && playhead_.atEnd();
    table_->showPosition(playhead_, animate && !showsResult, preferences_);
    if (showsResult) {
        if (result_ == nullptr) {
            result_ = new ResultView;
            middle_->addWidget(result_);
        }
        result_->showResult(timeline());
    }
    middle_->setCurrentIndex(showsResult ? 1 : 0);
    showPrompt();
}

void GameScreen::showPrompt(bool splitting) {
    const State& state = playhead_.state();
    const Narrator narrator(state);
    const Record* step = playhead_.lastStep();
    QString prompt = narrator.prompt(splitting);
    QString story =
        step != nullptr ? narrator.story(*step) : tr("Fewest points wins. The Rules tab says what each roll does.");
    if (state.ended)
        story = narrator.tieNote();
    else if (step != nullptr && step->step.isCountedRoll() && state.due() == Due::Roll &&
             step->actor == state.turn.roller)
        prompt = fillIn(tr("%1 rolls again"), narrator.name(step->actor));
    prompt_->setTexts(prompt, story);

    const Time time = playhead_.atEnd() ? now() : (step != nullptr ? step->step.time : state.started);
    prompt_->setProgress(state.ended ? QString() : narrator.progress(time),
                         goalProgress(state, time) / std::max<qreal>(1, state.agreement.goal.amount));
}

void GameScreen::showBar(QWidget* bar) {
    if (barStack_->indexOf(bar) < 0)
        barStack_->addWidget(bar);
    // Otherwise the stack would hand the focus to a die, where a stray Space would enter it.
    if (barStack_->currentWidget() != bar && bars_->isAncestorOf(window()->focusWidget()))
        setFocus();
    barStack_->setCurrentWidget(bar);
}

void GameScreen::resizeEvent(QResizeEvent*) {
    fitHeights();
}

void GameScreen::fitHeights() {
    prompt_->setFixedHeight(std::max(78, height() * (across_ ? 19 : 13) / 100));
    bars_->setFixedHeight(std::max(68, height() * (across_ ? 9 : 12) / 100));
}

WatchScreen::WatchScreen(std::unique_ptr<const Timeline> timeline, const QString& label, Preferences& preferences)
    : GameScreen(*timeline, preferences, false), owned_(std::move(timeline)),
      transport_(new TransportBar(playhead_, *table_, label, tr("Back to game"))) {
    setObjectName("watchScreen"_L1);
    showBar(transport_);
    const auto pauseAt = [this](int position) {
        transport_->pause();
        playhead_.seek(position);
    };
    connect(&playhead_, &Playhead::moved, this, &WatchScreen::showPosition);
    connect(transport_, &TransportBar::leaveRequested, this, &WatchScreen::leaveRequested);
    connect(table_, &TableView::seatClicked, side_, &SidePanel::explainPoints);
    connect(side_, &SidePanel::scrubbed, this, pauseAt);
    connect(side_, &SidePanel::stepChosen, this, [pauseAt](int step) { pauseAt(step + 1); });
    connect(side_, &SidePanel::replayRequested, this, &WatchScreen::play);
    playhead_.seek(0);
}

void WatchScreen::play() {
    playhead_.seek(0);
    transport_->play();
}

bool WatchScreen::handleKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape)
        Q_EMIT leaveRequested();
    else if (digitOf(key) >= 0)
        prompt_->drawAttention(tr("This is only being watched. Esc goes back to the game."));
    else
        return transport_->handleKey(key);
    return true;
}

} // namespace tablemate::ui
