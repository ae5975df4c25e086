#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/majan/tiles/grouped_hand.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class Comparison;
class TileLabel;
class TilePad;

/// The wall as a pad. Its tiles go to the hand or are marked as seen. While a discard is weighed, the comparison takes
/// its place.
class PadCard : public Card {
    Q_OBJECT

public:
    explicit PadCard(HandModel& model);

    void refresh();
    bool handleKey(const QKeyEvent& key);
    bool isMarking() const;
    Comparison& comparison() const { return *comparison_; }
    /// If not, the comparison is shown.
    void showPad(bool isShown);
    /// Says what a tile of the pad would do, or with nothing that it can be asked.
    void showTrial(const std::optional<GroupedHand>& trial);
    /// It stands until the hand next changes.
    void showMessage(const QString& text, Tone tone);

    /// Marks the wait whose arrangements alone are listed, or none for -1. refresh() keeps the mark.
    void markChosenWait(int wait);

Q_SIGNALS:
    /// A winning tile was clicked. Only a second click adds it to the hand.
    void waitChosen(int wait);
    /// A tile that a click would add to the hand, or -1.
    void pointedAt(int tile);

private:
    majan::TileKinds waits() const;
    void click(int tile);
    HandModel::Pile pile() const;
    QString refusalOf(HandModel::Pile pile, int tile) const;
    void take(HandModel::Pile pile, int tile);
    void takeBack();
    QString prompt() const;
    QString outcomeOf(const GroupedHand& trial) const;

    HandModel& model_;
    FitLabel* message_;
    QPushButton* marking_;
    QPushButton* back_;
    TilePad* pad_;
    TileLabel* trial_;
    Comparison* comparison_;
    int chosenWait_ = -1;
};

} // namespace tablemate::ui
