#pragma once

#include "ui/common/game_tab.h"
#include "ui/threeman/playhead.h"

class QStackedLayout;

namespace tablemate::ui {

class Preferences;
class PromptPanel;
class ResultView;
class SidePanel;
class TableView;
class TransportBar;

/// A timeline on screen: prompt, table, a bar of controls and the side panel. Subclasses say what may be done to it.
class GameScreen : public GameTab {
    Q_OBJECT

public:
    const threeman::Timeline& timeline() const { return playhead_.timeline(); }

    /// Hides the side panel, and makes names, points and the prompt as large as fit.
    void setAcrossTheTable(bool across);

protected:
    GameScreen(const threeman::Timeline& timeline, Preferences& preferences, bool editable);

    /// Brings the prompt and the table in line with the playhead.
    void showPosition(bool animate);
    void showPrompt(bool splitting = false);
    void showBar(QWidget* bar);
    void resizeEvent(QResizeEvent* event) override;

    Playhead playhead_;
    Preferences& preferences_;
    PromptPanel* prompt_;
    TableView* table_;
    SidePanel* side_;

private:
    void fitHeights();

    QStackedLayout* middle_;
    QWidget* bars_;
    QStackedLayout* barStack_;
    ResultView* result_ = nullptr;
    bool across_ = false;
};

/// A scenario or a past game: it can be played through, and never changed.
class WatchScreen : public GameScreen {
    Q_OBJECT

public:
    WatchScreen(std::unique_ptr<const threeman::Timeline> timeline, const QString& label, Preferences& preferences);

    void play();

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
