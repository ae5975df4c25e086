#pragma once

#include "threeman/state.h"
#include "ui/common/widgets.h"

namespace tablemate::ui {

class SeatButton : public PaintedButton {
    Q_OBJECT

public:
    struct Look {
        threeman::PlayerId id = threeman::kNobody;
        threeman::Player player;
        bool hasDice = false;
        bool hasHat = false;
        bool pickable = false;

        bool operator==(const Look&) const = default;
    };

    using PaintedButton::PaintedButton;

    threeman::PlayerId player() const { return look_.id; }
    void setLook(const Look& look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look look_;
};

} // namespace tablemate::ui
