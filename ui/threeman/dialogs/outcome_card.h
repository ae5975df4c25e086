#pragma once

#include "engine/threeman/correction.h"
#include "ui/widgets/painted_widgets.h"

class QRadioButton;

namespace tablemate::ui {

/// What a correction would come to under one scope. A click anywhere on it chooses that scope.
class OutcomeCard : public Card {
    Q_OBJECT

public:
    OutcomeCard(threeman::Scope scope, const char* name);

    /// The scores that change, and who is next, as lines of text.
    static QString describe(const threeman::Plan& plan, const threeman::State& before);

    QRadioButton& button() const { return *button_; }
    void setOutcome(const QString& text);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRadioButton* button_;
    QLabel* outcome_;
};

} // namespace tablemate::ui
