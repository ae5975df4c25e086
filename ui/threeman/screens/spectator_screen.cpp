#include "ui/threeman/screens/spectator_screen.h"

#include "ui/threeman/scores/called_rules.h"
#include "ui/threeman/table/table_view.h"

namespace tablemate::ui {

using namespace threeman;

SpectatorScreen::SpectatorScreen(LiveGame& game, TurnInput& input, const ThreeManActions& actions, Settings& settings,
                                 bool editable)
    : GameScreen(game.timeline(), input, actions, settings, editable), game_(game), calledRules_(new CalledRules),
      hasPad_(editable) {
    addBelowScores(calledRules_);
    connect(&game, &LiveGame::changed, this, [this](const Update& update) {
        replaying_ = false;
        playhead_.seek(timeline().size(), update.isNewStep());
    });
    connect(&playhead_, &Playhead::moved, this, [this](bool animate) {
        showPosition(animate);
        showHalfEntry();
    });
    connect(&input, &TurnInput::changed, this, &SpectatorScreen::showHalfEntry, Qt::QueuedConnection);
    connect(&game, &LiveGame::timePassed, this, [this] {
        showPrompt();
        Q_EMIT refreshed();
    });
    showBar(nullptr);
    showPosition(false);
    showHalfEntry();
}

Moment SpectatorScreen::moment() const {
    if (replaying_)
        return GameScreen::moment();
    const QString scorer = hasPad_ ? QString() : input_.scoring().sentence();
    if (isHoldingBack())
        return {told_.state(), told_.lastStep(), game_.now(), endingOf(told_.state(), game_.now(), false), {}, scorer};
    return {game_.state(), told_.lastStep(), game_.now(), game_.ending(), input_.half(), scorer};
}

void SpectatorScreen::showHalfEntry() {
    table_->setHalfEntry(replaying_ ? HalfEntry() : input_.half());
    calledRules_->showState(game_.state(), input_.half());
    calledRules_->setEnabled(!replaying_);
    Q_EMIT refreshed();
}

} // namespace tablemate::ui
