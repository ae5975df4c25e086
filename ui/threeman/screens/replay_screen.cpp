#include "ui/threeman/screens/replay_screen.h"

#include "ui/threeman/key_meanings.h"
#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/table_view.h"
#include "ui/threeman/table/transport_bar.h"

#include <QKeyEvent>

namespace tablemate::ui {

using namespace threeman;

ReplayScreen::ReplayScreen(std::unique_ptr<const Timeline> timeline, Kind kind, TurnInput& input,
                           const ThreeManActions& actions, Settings& settings)
    : GameScreen(*timeline, input, actions, settings, false), owned_(std::move(timeline)), kind_(kind),
      transport_(new TransportBar(show_, kind == Kind::Scenario ? tr("Scenario, not saved") : tr("Past game"),
                                  tr("Back to game"))) {
    setObjectName("replayScreen"_L1);
    showBar(transport_);
    connect(transport_, &TransportBar::leaveRequested, this, &ReplayScreen::leaveRequested);
    connect(table_, &TableView::seatClicked, side_, [this](PlayerId player) { side_->explain({player}); });

    connect(side_, &SidePanel::stepChosen, this, [this](int step) { pauseAt(step + 1); });
    show_.seek(0);
}

void ReplayScreen::pauseAt(int position) {
    transport_->pause();
    show_.seek(position);
}

void ReplayScreen::replayFrom(int position) {
    show_.seek(position);
    transport_->play();
}

void ReplayScreen::refuse() {
    input_.refuse(tr("This is only being watched. Esc goes back to the game."));
}

bool ReplayScreen::handleKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape)
        Q_EMIT leaveRequested();
    else if (skipsEnding(key) || transport_->handleKey(key))
        return true;
    else if (meaningOf(key) && !isForFocusedControl(key, *this))
        refuse();
    else
        return false;
    return true;
}

} // namespace tablemate::ui
