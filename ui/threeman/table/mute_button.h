#pragma once

#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A loudspeaker, crossed out while its action is checked.
class MuteButton : public PaintedButton {
    Q_OBJECT

public:
    explicit MuteButton(QAction* mute);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tablemate::ui
