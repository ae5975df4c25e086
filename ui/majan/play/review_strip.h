#pragma once

#include "engine/majan/review.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A finished deal in two figures, and beside the best discards on the same wall.
class ReviewStrip : public QWidget {
    Q_OBJECT

public:
    ReviewStrip();

    void showReview(const majan::Deal& deal, const majan::Review& review);

private:
    QLabel* best_;
    QLabel* givenAway_;
    QLabel* summary_;
};

} // namespace tablemate::ui
