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
    LiveScreen(threeman::LiveGame& game, Preferences& preferences);

    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override { input_.undo(); }
    void redo() override { input_.redo(); }

    bool isReplaying() const { return replaying_; }
    void rollForMe() { input_.rollForMe(); }
    void endGame() { input_.submit(threeman::End{}); }
    void replayFrom(int position);
    void changeRules();
    void fillPlayerMenu(QMenu& menu, threeman::PlayerId player);

Q_SIGNALS:
    void rematchRequested();
    void newGameRequested();
    void pictureRequested();

private:
    void refreshControls();
    void scrubTo(int position);
    void returnToLive();
    void onSeatClicked(threeman::PlayerId player);
    void showPlayerMenu(threeman::PlayerId player, QPoint screenPosition);
    void showStepMenu(int step, QPoint screenPosition);
    TransportBar* transport();
    QWidget* afterwardsBar();

    threeman::LiveGame& game_;
    threeman::TurnInput input_;
    DicePad* pad_;
    TransportBar* transport_ = nullptr;
    QWidget* afterwards_ = nullptr;
    bool replaying_ = false;
};

} // namespace tablemate::ui
