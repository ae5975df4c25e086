#include "ui/threeman/screens/game_screen.h"

#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/prompt_panel.h"
#include "ui/threeman/table/result_card.h"
#include "ui/threeman/table/table_view.h"
#include "ui/widgets/scrolling.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>

namespace tablemate::ui {

using namespace threeman;

GameScreen::GameScreen(const Timeline& timeline, TurnInput& input, const ThreeManActions& actions, Settings& settings,
                       bool editable)
    : show_(timeline, settings, this), input_(input), prompt_(new PromptPanel), table_(new TableView(show_)),
      side_(new SidePanel(show_.revealed(), actions, editable)), middle_(new QStackedWidget), bars_(new PageStack) {
    middle_->addWidget(table_);
    bars_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(row({{column({prompt_, {middle_, 1}, bars_}), 63}, {side_, 37}}, kGap + 2));
    // A click anywhere leaves the focus here, where Space does nothing.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Three Man game"));
    connect(&show_, &Show::progressed, this, &GameScreen::refresh);
    connect(&show_, &Show::frameChanged, this, &GameScreen::showCheer);
    connect(&show_.revealed(), &Playhead::moved, this, [this](bool byOneStep) {
        if (byOneStep)
            announceStep();
    });
    connect(&input, &TurnInput::skipRequested, &show_, &Show::finish);
    connect(&input, &TurnInput::changed, this, &GameScreen::refresh, Qt::QueuedConnection);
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

void GameScreen::refresh() {
    using enum Show::Phase;
    if (show_.showsResult() && result_ == nullptr) {
        result_ = new ResultView(show_);
        middle_->addWidget(result_);
        connect(result_, &ResultView::clicked, this,
                [this](PlayerId player) { show_.isEnding() ? input_.skipAnimation() : side_->explain({player}); });
    }
    middle_->setCurrentWidget(show_.showsResult() ? static_cast<QWidget*>(result_) : table_);
    side_->setStandingsShown(!show_.showsResult());
    side_->hideUntilLanded(show_.phase() == Explaining ? show_.scene().notLanded : Events());
    const bool keepsSuspense = show_.isEnding() && (show_.phase() == Explaining || show_.phase() == Revealing);
    prompt_->showHeadline(keepsSuspense ? Headline{tr("And the winner is…")} : headlineOf(moment()), input_.remark(),
                          footnote());
    Q_EMIT refreshed();
}

void GameScreen::showCheer() {
    const Cheer& cheer = show_.scene().cheer;
    prompt_->showCheer(cheer,
                       cheer.player != kNobody ? playerColor(show_.state().colourOf(cheer.player)) : colors().accent);
}

void GameScreen::copyResult() {
    ResultCard card(timeline());
    auto* both = new QMimeData;
    both->setText(card.text(eveningSummary()));
    both->setImageData(card.picture(eveningSummary()));
    QGuiApplication::clipboard()->setMimeData(both);
    input_.skipAnimation();
    input_.showNote(tr("Copied, as a picture and as text."));
}

/// A table that has the focus copies its own cell.
void GameScreen::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copyResult();
    else
        GameTab::keyPressEvent(event);
}

bool GameScreen::skipsEnding(const QKeyEvent& key) {
    if (!show_.isEnding())
        return false;
    input_.skipAnimation();
    return key.key() != Qt::Key_Backspace; // A wrong last roll is undone at once.
}

void GameScreen::announceStep() {
    const Record* step = show_.revealed().lastStep();
    if (const auto* roll = step != nullptr ? std::get_if<Roll>(&step->step.action) : nullptr)
        announce(*this, fillIn(tr("%1 and %2"), roll->dice.first, roll->dice.second));
    const Headline headline = headlineOf(moment());
    announce(*this, headline.story);
    if (!show_.isEnding())
        announce(*this, headline.prompt);
}

Moment GameScreen::moment() const {
    const State& state = show_.revealed().state();
    const Record* step = show_.revealed().lastStep();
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
