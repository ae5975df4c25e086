#include "ui/threeman/screens/spectator_screen.h"

#include "ui/threeman/scores/called_rules.h"
#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/table_view.h"

namespace tablemate::ui {

using namespace threeman;

SpectatorScreen::SpectatorScreen(Scorekeeper& scorekeeper, const ThreeManActions& actions, Settings& settings,
                                 bool editable)
    : GameScreen(scorekeeper.store.live()->timeline(), scorekeeper.input, actions, settings, editable),
      game_(*scorekeeper.store.live()), evening_(scorekeeper.evening), calledRules_(new CalledRules) {
    addBelowScores(calledRules_);
    connect(&game_, &LiveGame::changed, this, [this](const Update& update) {
        replaying_ = false;
        show_.seek(timeline().size(), update.isNewStep());
    });
    connect(&game_, &LiveGame::timePassed, this, &SpectatorScreen::refresh);
    // Queued, because it can come in the middle of a change of the game.
    connect(&evening_, &Evening::changed, this, &SpectatorScreen::refresh, Qt::QueuedConnection);
    showBar(nullptr);
    SpectatorScreen::refresh();
}

void SpectatorScreen::refresh() {
    table_->setHalfEntry(replaying_ ? HalfEntry() : input_.half());
    // This game's own win must not show before its result does.
    if (!game_.state().ended)
        table_->setEvening(evening_.gameName(), evening_.wins());
    calledRules_->showState(game_.state(), input_.half());
    calledRules_->setEnabled(!replaying_);
    side_->showEvening(show_.phase() >= Show::Phase::Applauding && !evening_.standings().empty() ? &evening_ : nullptr);
    GameScreen::refresh();
}

Moment SpectatorScreen::moment() const {
    const Playhead& told = show_.revealed();
    if (replaying_)
        return GameScreen::moment();
    if (isHoldingBack())
        return {told.state(), told.lastStep(), game_.now(), endingOf(told.state(), game_.now(), false)};
    return {game_.state(), told.lastStep(), game_.now(), game_.ending(), input_.half()};
}

QString SpectatorScreen::footnote() const {
    return game_.state().ended ? QString() : input_.scoring().sentence();
}

} // namespace tablemate::ui
