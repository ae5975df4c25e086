#pragma once

#include "ui/majan/lists/tile_list.h"
#include "ui/majan/practice/trainer.h"

namespace tablemate::ui {

/// The hands of a timed round, each with its solution and the answer given.
class AttemptList : public TileList {
    Q_OBJECT

public:
    AttemptList();

    void showAttempts(const std::vector<Attempt>& attempts);

protected:
    void paintContent(QPainter& painter, QRectF area, std::size_t index) const override;

private:
    struct Row {
        majan::Hand hand;
        QString solution;
        QString outcome;
        bool isRight = false;
        bool isSkipped = false;
    };

    std::vector<Row> rows_;
};

} // namespace tablemate::ui
