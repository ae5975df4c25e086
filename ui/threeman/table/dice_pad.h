#pragma once

#include "play/turn_input.h"
#include "ui/common/widgets.h"

namespace tablemate::ui {

class DieButton;
class ThreeManActions;

/// The bar under the table: six dice, the buttons that the rules ask for, "Roll for me" and undo.
class DicePad : public Card {
    Q_OBJECT

public:
    DicePad(const threeman::LiveGame& game, threeman::TurnInput& input, const ThreeManActions& actions);

    void refresh();

private:
    void showButtonRules();

    const threeman::LiveGame& game_;
    threeman::TurnInput& input_;
    FitLabel* step_;
    FitLabel* hint_;
    std::vector<DieButton*> dice_;
    QPushButton* split_;
    QPushButton* rollForMe_;
    QPushButton* ruleButton_;
    threeman::RuleSetPtr shownRules_;
    int onlyButtonRule_ = -1;
};

} // namespace tablemate::ui
