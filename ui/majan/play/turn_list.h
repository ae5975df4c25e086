#pragma once

#include "engine/majan/deal.h"
#include "ui/majan/lists/tile_list.h"
#include "ui/majan/play/grader.h"
#include "ui/style/theme.h"

namespace tablemate::ui {

/// "Best discard: 81.2%", or what was given away and what was better. Needs a turn with a discard.
QString gradeText(const majan::Turn& turn, const std::vector<majan::Advice>& ranked);

/// The finished turns of a deal, each graded against the best discard.
class TurnList : public TileList {
    Q_OBJECT

public:
    TurnList();

    void showTurns(const majan::Deal& deal, const Grader& grader);

protected:
    void paintContent(QPainter& painter, QRectF area, std::size_t row) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        majan::Turn turn;
        QString grade;
        QColor Colors::* ink = &Colors::text;
        QStringList warnings;
    };

    std::vector<Row> rows_;
};

} // namespace tablemate::ui
