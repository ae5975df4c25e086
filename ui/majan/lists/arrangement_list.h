#pragma once

#include "ui/majan/lists/tile_list.h"
#include "ui/majan/tiles/grouped_hand.h"

#include <optional>

namespace tablemate::ui {

/// A list of ways to group a hand, drawn as tiles. Pointing at a group names it.
class ArrangementList : public TileList {
    Q_OBJECT

public:
    struct Row {
        GroupedHand hand;
        QString note;
        QString notation; ///< Only an arrangement has one.
    };

    explicit ArrangementList(const char* name);

    /// Shows each arrangement with the name of its shape. `gone` are the tiles with no copy left.
    void showArrangements(const std::vector<majan::Arrangement>& arrangements, majan::TileKinds gone = {});
    void showRows(std::vector<Row> rows);
    /// Fades the rows that the tile does not finish, and shows the first that it does. -1 brings all back.
    void lightRowsOf(int tile);
    /// What stands beside a row's tiles.
    QString noteShownIn(int row) const;

    /// Puts the arrangement in `row` on the clipboard; -1 puts all of them, a line each.
    void copy(int row = -1);

Q_SIGNALS:
    /// The row under the pointer, else the selected one, else nothing.
    void pointedAt(const std::optional<GroupedHand>& hand);
    void copied();

protected:
    void paintContent(QPainter& painter, QRectF area, std::size_t row) const override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static Row rowFor(const majan::Arrangement& arrangement, majan::TileKinds gone);
    void pointAt(int row);
    QRectF tilesIn(const QRectF& area) const { return tileLine(area, span_ / 0.6); }

    std::vector<Row> rows_;
    qreal span_ = 1; ///< The width of the widest row's tiles, in tile heights.
    int pointedRow_ = -1;
    int pointedPart_ = -1;
    int litTile_ = -1;
};

} // namespace tablemate::ui
