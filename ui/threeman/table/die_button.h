#pragma once

#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A die that can be clicked.
class DieButton : public PaintedButton {
    Q_OBJECT

public:
    explicit DieButton(int face);

    void setForPoints(bool forPoints);
    /// The window system's time for the click or key that is being handled, or else 0.
    qint64 eventTime() const { return eventTime_; }

    QSize sizeHint() const override { return {62, 62}; }
    QSize minimumSizeHint() const override { return {32, 32}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int face_;
    qint64 eventTime_ = 0;
    bool forPoints_ = false;
};

} // namespace tablemate::ui
