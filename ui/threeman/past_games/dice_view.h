#pragma once

#include "engine/threeman/fairness.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The totals rolled against those expected, under a verdict.
class DiceView : public QWidget {
    Q_OBJECT

public:
    DiceView();

    void showDice(const threeman::DiceTally& dice);

private:
    class Chart;

    FitLabel* verdict_;
    Chart* chart_;
    QLabel* legend_;
};

} // namespace tablemate::ui
