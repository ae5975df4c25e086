#pragma once

#include "engine/majan/review.h"
#include "ui/majan/lists/tile_list.h"

namespace tablemate::ui {

/// "Best discard: 81.2%", or what was given away and what was better. Needs a turn with a discard.
QString gradeText(const majan::Turn& turn);

/// The finished turns of a deal, each graded against the best discard.
class TurnList : public TileList {
    Q_OBJECT

public:
    TurnList();

    void showTurns(const majan::Deal& deal, const majan::Review& review);

protected:
    int linesOf(std::size_t row) const override;
    void paintContent(QPainter& painter, QRectF area, std::size_t row) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        majan::Turn turn;
        QString grade;
        QStringList warnings;
    };

    std::vector<Row> rows_;
};

} // namespace tablemate::ui
