#pragma once

#include "engine/scorekeeper/input/headline.h"
#include "engine/scorekeeper/input/turn_input.h"
#include "ui/threeman/show.h"
#include "ui/widgets/game_tab.h"

class QStackedWidget;

namespace tablemate::ui {

class PromptPanel;
class ResultView;
class SidePanel;
class TableView;
class ThreeManActions;
class TransportBar;

/// A timeline on screen: prompt, table, a bar of controls and the side panel. Subclasses say what may be done to it.
class GameScreen : public GameTab {
    Q_OBJECT

public:
    const threeman::Timeline& timeline() const { return show_.timeline(); }

    int position() const { return show_.position(); }
    virtual void pauseAt(int /*position*/) {}
    virtual void replayFrom(int /*position*/) {}

    /// Shows only what is read from a distance, as large as fits.
    void setAcrossTheTable(bool across);
    void addBelowScores(QWidget* widget);
    /// If the end of the game is being played out, any key skips that. Returns whether the key is used up.
    bool skipsEnding(const QKeyEvent& key);
    /// A line on the evening that the game belongs to, or nothing.
    virtual QString eveningSummary() const { return {}; }

Q_SIGNALS:
    /// The game, the half entry or the show has moved on, and the view has caught up.
    void refreshed();

protected:
    GameScreen(const threeman::Timeline& timeline, threeman::TurnInput& input, const ThreeManActions& actions,
               Settings& settings, bool editable);

    /// Brings everything in line with the show.
    virtual void refresh();
    /// Whether the table has yet to tell the latest step.
    bool isHoldingBack() const { return show_.revealed().position() != show_.position(); }
    /// The point in the game that has been told, as it was then.
    virtual threeman::Moment moment() const;
    virtual QString footnote() const { return {}; }
    /// Null for none.
    void showBar(QWidget* bar);
    /// As a picture and as text.
    void copyResult();
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Show show_;
    threeman::TurnInput& input_;
    PromptPanel* prompt_;
    TableView* table_;
    SidePanel* side_;

private:
    void showCheer();
    void announceStep();
    void fitHeights();

    QStackedWidget* middle_;
    QStackedWidget* bars_;
    ResultView* result_ = nullptr;
    bool across_ = false;
};

} // namespace tablemate::ui
