#pragma once

#include "engine/majan/review.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A finished deal in three figures, with luck apart from skill.
class ReviewStrip : public QWidget {
    Q_OBJECT

public:
    ReviewStrip();

    void showReview(const majan::Deal& deal, const majan::Review& review);

private:
    QLabel* best_;
    QLabel* givenAway_;
    QLabel* luck_;
    QLabel* summary_;
};

} // namespace tablemate::ui
