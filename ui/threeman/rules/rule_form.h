#pragma once

#include "engine/threeman/rules.h"
#include "ui/widgets/painted_widgets.h"

class QCheckBox;

namespace tablemate::ui {

/// The controls of the one rule that is being edited.
class RuleForm : public Card {
    Q_OBJECT

public:
    explicit RuleForm(const threeman::Rule& rule);

    threeman::Rule rule() const;

Q_SIGNALS:
    void changed();
    void moveRequested(int steps);
    void removeRequested();
    void closeRequested();

private:
    QLayout* makeTools();
    void showRule(const threeman::Rule& rule);
    void refresh();
    bool givesThreeManPoints() const;

    threeman::Rule given_;
    QLineEdit* name_;
    QLayout* tools_;
    QComboBox* trigger_;
    QSpinBox* value_;
    QSpinBox* second_;
    QComboBox* by_;
    QComboBox* target_;
    QComboBox* effect_;
    QComboBox* amount_;
    QSpinBox* points_;
    QLineEdit* text_;
    QLineEdit* title_;
    QLineEdit* question_;
    QCheckBox* passesHat_;
    QCheckBox* instead_;
    QCheckBox* leavesDice_;
    QLabel* sentence_;
};

} // namespace tablemate::ui
