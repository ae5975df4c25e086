#pragma once

#include "ui/threeman/screens/game_screen.h"

namespace tablemate::ui {

class TransportBar;

/// A scenario or a past game: it can be played through, and never changed.
class ReplayScreen : public GameScreen {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { PastGame, Scenario };

    ReplayScreen(std::unique_ptr<const threeman::Timeline> timeline, Kind kind, threeman::TurnInput& input,
                 const ThreeManActions& actions, Settings& settings);

    void replayFrom(int position) override;
    void explainDisabled(const QAction&) override { refuse(); }
    bool handleKey(const QKeyEvent& key) override;

Q_SIGNALS:
    void leaveRequested();

private:
    void pauseAt(int position);
    void refuse();

    std::unique_ptr<const threeman::Timeline> owned_;
    threeman::TurnInput& input_;
    Kind kind_;
    TransportBar* transport_;
};

} // namespace tablemate::ui
