#pragma once

#include "engine/base/settings.h"
#include "engine/scorekeeper/input/headline.h"
#include "engine/scorekeeper/input/turn_input.h"
#include "ui/threeman/playhead.h"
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
    const threeman::Timeline& timeline() const { return playhead_.timeline(); }

    int position() const { return playhead_.position(); }
    virtual void pauseAt(int /*position*/) {}
    virtual void replayFrom(int /*position*/) {}

    /// Shows only what is read from a distance, as large as fits.
    void setAcrossTheTable(bool across);
    void addBelowScores(QWidget* widget);
    /// A line for the result, if that is showing.
    void setEveningTally(const QString& text);
    /// If the end of the game is being played out, any key skips that. Returns whether the key is used up.
    bool skipsEnding(const QKeyEvent& key);

Q_SIGNALS:
    /// The game, the half entry or the show has moved on, and the view has caught up.
    void refreshed();

protected:
    GameScreen(const threeman::Timeline& timeline, threeman::TurnInput& input, const ThreeManActions& actions,
               Settings& settings, bool editable);

    /// Brings the prompt and the table in line with the playhead.
    void showPosition(bool animate);
    void showPrompt();
    /// Whether the table has yet to tell the latest step.
    bool isHoldingBack() const { return told_.position() != playhead_.position(); }
    /// The point in the game that has been told, as it was then.
    virtual threeman::Moment moment() const;
    /// Null for none.
    void showBar(QWidget* bar);
    void resizeEvent(QResizeEvent* event) override;

    Playhead playhead_;
    Playhead told_; ///< It follows as the table tells each step. All else on screen goes by this one.
    Settings& settings_;
    threeman::TurnInput& input_;
    PromptPanel* prompt_;
    TableView* table_;
    SidePanel* side_;

private:
    void followTable();
    void showResult(bool animate);
    void showCheer();
    void finishShow();
    bool endsHere() const { return playhead_.state().ended && playhead_.atEnd(); }
    bool isEnding() const;
    void announceStep();
    void fitHeights();

    QStackedWidget* middle_;
    QStackedWidget* bars_;
    ResultView* result_ = nullptr;
    QString eveningTally_;
    bool across_ = false;
    bool isAnimated_ = false; ///< The playhead's last move.
};

} // namespace tablemate::ui
