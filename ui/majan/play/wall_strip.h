#pragma once

#include "engine/majan/position.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A thin line that says how many of each tile may still be drawn.
class WallStrip : public Card {
    Q_OBJECT

public:
    WallStrip();

    void showWall(const majan::Position& position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    majan::Position position_;
};

} // namespace tablemate::ui
