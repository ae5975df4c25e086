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
        QString note;     ///< It may have tiles drawn in it.
        QString notation; ///< Only an arrangement has one.
        QString toolTip;
    };

    explicit ArrangementList(const char* name);

    /// Shows each arrangement with the name of its shape. `gone` are the tiles with no copy left.
    void showArrangements(std::vector<majan::Arrangement> arrangements, majan::TileKinds gone = {});
    /// Keeps only the arrangements that the tile finishes, each with that tile in its place. -1 brings all back.
    void keepOnly(int tile);
    void showRows(std::vector<Row> rows);
    /// Fades the rows that the tile does not finish, and shows the first that it does. -1 brings all back.
    void lightRowsOf(int tile);
    /// What stands beside a row's tiles, with any tiles in it named.
    QString noteShownIn(int row) const;

    /// Puts the arrangement in `row` on the clipboard; -1 puts all of them, a line each, whichever are kept.
    void copy(int row = -1);

Q_SIGNALS:
    /// The row under the pointer, else the selected one, else nothing.
    void pointedAt(const std::optional<GroupedHand>& hand);
    void copied();

protected:
    void paintContent(QPainter& painter, QRectF area, std::size_t row) const override;
    std::pair<int, int> rowHeights() const override;
    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static Row rowFor(const majan::Arrangement& arrangement, majan::TileKinds gone);
    void pointAt(int row);
    QString noteIn(int row) const;
    void fillWith(std::vector<Row> rows);

    struct RowLayout {
        QRectF tiles;
        QRectF notation;
        QRectF note;
    };
    /// The words stand beside the tiles or under them, whichever leaves the tiles larger.
    RowLayout layoutOf(QRectF area, const Row& row) const;
    qreal largestTileHeight() const;

    std::vector<majan::Arrangement> arrangements_; ///< All of them, also while only some are kept.
    majan::TileKinds gone_;
    std::vector<Row> rows_;
    qreal span_ = 1; ///< The width of the widest row's tiles, in tile heights.
    int pointedRow_ = -1;
    int pointedPart_ = -1;
    int litTile_ = -1;
};

} // namespace tablemate::ui
