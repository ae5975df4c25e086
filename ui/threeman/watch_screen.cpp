#include "ui/threeman/watch_screen.h"

#include "ui/common/key_router.h"
#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/prompt_panel.h"
#include "ui/threeman/table/table_view.h"
#include "ui/threeman/table/transport_bar.h"

#include <QKeyEvent>

namespace tablemate::ui {

using namespace threeman;

WatchScreen::WatchScreen(std::unique_ptr<const Timeline> timeline, const QString& label, const ThreeManActions& actions,
                         Preferences& preferences)
    : GameScreen(*timeline, actions, preferences, false), owned_(std::move(timeline)),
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
    playhead_.seek(0);
}

void WatchScreen::replayFrom(int position) {
    playhead_.seek(position);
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
