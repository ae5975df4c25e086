#pragma once

#include "play/turn_input.h"
#include "ui/threeman/game_screen.h"

class QMenu;

namespace tablemate::ui {

class DicePad;

/// The game being played. Replay moves only the playhead; any change to the game brings it back to the end.
class LiveScreen : public GameScreen {
    Q_OBJECT

public:
    LiveScreen(threeman::LiveGame& game, threeman::TurnInput& input, const ThreeManActions& actions,
               Preferences& preferences);

    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override { input_.undo(); }
    void redo() override { input_.redo(); }

    /// Neither over nor being replayed.
    bool isInPlay() const { return !replaying_ && !game_.state().ended; }
    void replayFrom(int position) override;
    void fillPlayerMenu(QMenu& menu, threeman::PlayerId player);

Q_SIGNALS:
    void inPlayChanged();

protected:
    threeman::Moment moment() const override;

private:
    void connectActions();
    void changeRules();
    void refreshControls();
    void scrubTo(int position);
    void returnToLive();
    void onSeatClicked(threeman::PlayerId player);
    void showPlayerMenu(threeman::PlayerId player, QPoint screenPosition);
    void showStepMenu(int step, QPoint screenPosition);
    TransportBar* transport();
    QWidget* afterwardsBar();
    QWidget* missedEndBar();

    threeman::LiveGame& game_;
    threeman::TurnInput& input_;
    const ThreeManActions& actions_;
    DicePad* pad_;
    TransportBar* transport_ = nullptr;
    QWidget* afterwards_ = nullptr;
    QWidget* missedEnd_ = nullptr;
    bool replaying_ = false;
    bool wasInPlay_ = false;
};

} // namespace tablemate::ui
