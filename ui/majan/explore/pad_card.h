#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class TilePad;

/// The wall as a pad. Its tiles go to the hand or are marked as seen.
class PadCard : public Card {
    Q_OBJECT

public:
    explicit PadCard(HandModel& model);

    void refresh();
    bool handleKey(const QKeyEvent& key);
    bool isMarking() const;
    /// It stands until the hand next changes.
    void tell(const QString& text, Tone tone);

Q_SIGNALS:
    /// A tile that a click would add to the hand, or -1.
    void pointedAt(int tile);

private:
    HandModel::Pile pile() const;
    QString refusalOf(HandModel::Pile pile, int tile) const;
    void take(HandModel::Pile pile, int tile);
    void takeBack();
    QString prompt() const;

    HandModel& model_;
    FitLabel* message_;
    QPushButton* marking_;
    TilePad* pad_;
};

} // namespace tablemate::ui
