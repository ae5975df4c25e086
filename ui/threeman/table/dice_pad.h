#pragma once

#include "engine/scorekeeper/input/turn_input.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class ThreeManActions;

/// A die that can be clicked.
class DieButton : public PaintedButton {
    Q_OBJECT

public:
    explicit DieButton(int face);

    void setForPoints(bool forPoints);
    /// A dimmed die can still be clicked, so that the click gets an answer.
    void setDimmed(bool isDimmed);

    QSize sizeHint() const override { return {62, 62}; }
    QSize minimumSizeHint() const override { return {32, 32}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int face_;
    bool isDimmed_ = false;
    bool forPoints_ = false;
};

/// The bar under the table: "Roll for me", six dice, a blank roll and undo. While a phone scores, it says so, and
/// offers to take over.
class DicePad : public Card {
    Q_OBJECT

public:
    /// A table with no dice has one large Roll button instead of the dice.
    DicePad(threeman::TurnInput& input, const ThreeManActions& actions, bool hasDice);

    void refresh(const threeman::State& state);

private:
    threeman::TurnInput& input_;
    FitLabel* step_;
    std::vector<DieButton*> dice_;
    QPushButton* split_;
    QPushButton* blank_;
    QPushButton* skip_;
    FitLabel* scorer_;
    QPushButton* takeOver_;
    QPushButton* roll_ = nullptr;
};

} // namespace tablemate::ui
