#pragma once

#include "ui/threeman/screens/game_screen.h"

namespace tablemate::ui {

class CalledRules;

/// A view of the game being played, with what is half entered. On its own it has no controls.
class SpectatorScreen : public GameScreen {
    Q_OBJECT

public:
    SpectatorScreen(threeman::LiveGame& game, threeman::TurnInput& input, const ThreeManActions& actions,
                    Settings& settings, bool editable = false);

protected:
    threeman::Moment moment() const override;

    threeman::LiveGame& game_;
    CalledRules* calledRules_;
    bool replaying_ = false; ///< The playhead has left the end. Any change to the game brings it back.

private:
    void showHalfEntry();

    bool hasPad_; ///< The pad says who scores.
};

} // namespace tablemate::ui
