#pragma once

#include "ui/threeman/game_screen.h"

namespace tablemate::ui {

/// A scenario or a past game: it can be played through, and never changed.
class WatchScreen : public GameScreen {
    Q_OBJECT

public:
    WatchScreen(std::unique_ptr<const threeman::Timeline> timeline, const QString& label,
                const ThreeManActions& actions, Preferences& preferences);

    void replayFrom(int position) override;
    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override { return false; }
    bool canRedo() const override { return false; }
    void undo() override {}
    void redo() override {}

Q_SIGNALS:
    void leaveRequested();

private:
    std::unique_ptr<const threeman::Timeline> owned_;
    TransportBar* transport_;
};

} // namespace tablemate::ui
