#include "ui/threeman/dialogs/goal_picker.h"

#include "ui/common/widgets.h"

#include <QComboBox>
#include <QSpinBox>

#include <array>

namespace tablemate::ui {

GoalPicker::GoalPicker(threeman::Goal initial)
    : unit_(makeChoice(tr("When the game ends"), "goalUnit",
                       {tr("When we say so"), tr("After rolls"), tr("After rounds"), tr("After minutes")})),
      amount_(makeSpinBox(tr("How many"), "goalAmount", 1, threeman::kMaxGoal)) {
    setLayout(row({{unit_, 1}, amount_}));
    amount_->hide();
    connect(unit_, &QComboBox::currentIndexChanged, this, [this](int unit) {
        static constexpr std::array kUsualAmounts{1, 100, 10, 60};
        amount_->setValue(kUsualAmounts.at(static_cast<std::size_t>(unit)));
        amount_->setVisible(unit != 0);
    });
    unit_->setCurrentIndex(static_cast<int>(initial.unit));
    amount_->setValue(initial.amount);
    setFocusProxy(unit_);
}

threeman::Goal GoalPicker::goal() const {
    return {static_cast<threeman::Goal::Unit>(unit_->currentIndex()),
            unit_->currentIndex() == 0 ? 0 : amount_->value()};
}

} // namespace tablemate::ui
