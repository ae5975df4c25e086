#pragma once

#include "engine/scorekeeper/input/headline.h"
#include "engine/scorekeeper/scorekeeper.h"
#include "ui/threeman/show.h"

#include <QWidget>

class QStackedWidget;

namespace tablemate::ui {

class CalledRules;
class PromptPanel;
class ResultView;
class SidePanel;
class DiceTable;
class ThreeManActions;

/// Shows a timeline: the prompt, the table and the side panel. It changes nothing, and takes no keys.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// An `editable` view offers corrections, which its owner must carry out.
    GameView(const threeman::Timeline& timeline, threeman::TurnInput& input, const ThreeManActions& actions,
             Settings& settings, bool editable);

    Show& playback() { return show_; }
    const threeman::Timeline& timeline() const { return show_.timeline(); }
    PromptPanel& prompt() const { return *prompt_; }
    DiceTable& table() const { return *table_; }
    SidePanel& side() const { return *side_; }
    /// Says whether the table has yet to reveal the latest step.
    bool isHoldingBack() const { return show_.revealed().position() != show_.position(); }
    /// A line on the evening that the game belongs to, or nothing.
    virtual QString eveningSummary() const { return {}; }

    /// Shows only what is read from a distance, as large as fits.
    void setAcrossTheTable(bool across);
    void addBelowScores(QWidget* widget);
    /// Puts a bar of controls under the table. Null shows none.
    void showBar(QWidget* bar);
    /// If the end of the game is being played out, any key skips that. Returns whether the key is used up.
    bool skipsEnding(const QKeyEvent& key);
    /// Copies it as a picture and as text.
    void copyResult();

Q_SIGNALS:
    /// The game, the half entry or the show has moved on, and the view has caught up.
    void refreshed();

protected:
    /// Brings everything in line with the show.
    virtual void refresh();
    /// The point in the game that has been revealed, as it was then.
    virtual threeman::Moment moment() const;
    virtual QString footnote() const { return {}; }
    void resizeEvent(QResizeEvent* event) override;

    Show show_;
    threeman::TurnInput& input_;

private:
    void showCheer();
    void announceStep();
    void fitHeights();

    PromptPanel* prompt_;
    DiceTable* table_;
    SidePanel* side_;
    QStackedWidget* middle_;
    QStackedWidget* bars_;
    ResultView* result_ = nullptr;
    bool across_ = false;
};

/// Follows the game being played, and also shows what is half entered and the evening so far.
class LiveView : public GameView {
    Q_OBJECT

public:
    /// It needs a live game.
    LiveView(threeman::Scorekeeper& scorekeeper, const ThreeManActions& actions, Settings& settings, bool editable);

    QString eveningSummary() const override { return evening_.summary(); }
    CalledRules& calledRules() const { return *calledRules_; }
    /// Says whether it shows an earlier position. Any change to the game brings it back.
    bool isReplaying() const { return isReplaying_; }
    void seek(int position);

protected:
    void refresh() override;
    threeman::Moment moment() const override;
    QString footnote() const override;

private:
    const threeman::LiveGame& game_;
    const threeman::Evening& evening_;
    CalledRules* calledRules_;
    bool namesScorer_; ///< An editable view has a pad beneath it, which names the scorer instead.
    bool isReplaying_ = false;
};

} // namespace tablemate::ui
