#pragma once

#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A die that can be clicked.
class DieButton : public PaintedButton {
    Q_OBJECT

public:
    explicit DieButton(int face);

    void setForPoints(bool forPoints);

    QSize sizeHint() const override { return {62, 62}; }
    QSize minimumSizeHint() const override { return {32, 32}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int face_;

    bool forPoints_ = false;
};

} // namespace tablemate::ui
