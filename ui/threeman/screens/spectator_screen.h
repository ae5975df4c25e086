#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "ui/threeman/screens/game_screen.h"

namespace tablemate::ui {

class CalledRules;

/// A view of the game being played, with what is half entered and the evening so far. On its own it has no controls.
class SpectatorScreen : public GameScreen {
    Q_OBJECT

public:
    /// It needs a live game.
    SpectatorScreen(threeman::Scorekeeper& scorekeeper, const ThreeManActions& actions, Settings& settings,
                    bool editable = false);

    QString eveningSummary() const override { return evening_.summary(); }

protected:
    void refresh() override;
    threeman::Moment moment() const override;
    QString footnote() const override;

    threeman::LiveGame& game_;
    const threeman::Evening& evening_;
    CalledRules* calledRules_;
    bool replaying_ = false; ///< The show has left the end. Any change to the game brings it back.
};

} // namespace tablemate::ui
