#pragma once

#include "threeman/rules.h"
#include "ui/common/widgets.h"

namespace tablemate::ui {

/// One rule as a sentence whose parts can be changed.
class RuleRow : public QWidget {
    Q_OBJECT

public:
    explicit RuleRow(const threeman::Rule& rule);

    threeman::Rule rule() const;
    void focusName();

Q_SIGNALS:
    void moveRequested(int steps);
    void removeRequested();

private:
    void showRelevantParts();

    QLineEdit* name_;
    QComboBox* trigger_;
    QSpinBox* value_;
    QSpinBox* second_;
    QComboBox* target_;
    QComboBox* effect_;
    QSpinBox* points_;
    QLabel* hatNote_;
    QLineEdit* text_;
};

} // namespace tablemate::ui
