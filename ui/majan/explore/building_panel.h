#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/widgets/painted_widgets.h"

#include <random>

namespace tablemate::ui {

/// What stands in place of the answers while tiles are being added: a winning hand to copy, and ways to get on.
class BuildingPanel : public QWidget {
    Q_OBJECT

public:
    explicit BuildingPanel(HandModel& model);

    void refresh();

private:
    void fill();

    HandModel& model_;
    FitLabel* invitation_;
    QPushButton* fill_;
    QPushButton* shortAnswer_;
    std::optional<majan::Hand> filling_;
    std::mt19937 random_;
};

/// Explains the game to someone who has never played.
void showPrimer(QWidget* parent);

} // namespace tablemate::ui
