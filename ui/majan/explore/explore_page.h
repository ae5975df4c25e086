#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/majan/explore/hand_odds.h"
#include "ui/majan/ma_jan_page.h"
#include "ui/widgets/latest_job.h"

#include <random>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace tablemate::ui {

class AnswerPanel;
class Card;
class PadCard;
class Rack;
class VerdictCard;

/// A pad, a rack and a text field that all edit one hand, and the answer to it.
class ExplorePage : public MaJanPage {
    Q_OBJECT

public:
    ExplorePage(Settings& settings, majan::Options options, QAction* undo);

    /// Switches the tile set if the hand needs it, and says so.
    void open(const HandTiles& tiles) { open(tiles, model_.options(), false); }

    void setOptions(majan::Options options) override { model_.setOptions(options); }
    void continueFrom(const MaJanPage& former) override {
        model_.continueFrom(static_cast<const ExplorePage&>(former).model_);
    }
    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override { return model_.canUndo(); }
    bool canRedo() const override { return model_.canRedo(); }
    void undo() override { model_.undo(); }
    void redo() override { model_.redo(); }

Q_SIGNALS:
    /// From an empty hand, a new deal is wanted.
    void playRequested(const majan::Position& position);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls(QAction* undo);
    /// Plain digits stay in the set of `chosen`. `amend` is as for HandModel::setTiles().
    void open(const HandTiles& tiles, majan::Options chosen, bool amend);
    void typeInField(const QString& text);
    bool rackDiscards() const;
    void requestPlay();
    void readField();
    void refresh();
    void findOdds();
    void showOdds(const std::optional<Odds>& odds);
    void findSwaps(const Odds& odds, int draws);
    void filterBy(int wait);

    HandModel model_;
    LatestJob oddsJob_;
    Rack* rack_;
    QLineEdit* field_;
    Card* felt_;
    PadCard* pad_;
    VerdictCard* verdict_;
    AnswerPanel* answers_;
    QBoxLayout* halves_;
    int chosenWait_ = -1;
    bool readingField_ = false;
    bool lastChangeWasTyped_ = false;
    /// A letter on the way to a word, as in "seen", must not leave another set chosen.
    std::optional<majan::Options> optionsBeforeTyping_;
    std::mt19937 random_;
};

} // namespace tablemate::ui
