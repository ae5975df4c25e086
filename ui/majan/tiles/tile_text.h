#pragma once

#include "engine/majan/tiles.h"
#include "ui/widgets/painted_widgets.h"

// Sentences with tiles drawn in them. In such a text each tile is one character of Unicode's private use area, so the
// text can be translated and filled in like any other.
namespace tablemate::ui {

QString drawnTile(int tile);
QString drawnTiles(const std::vector<int>& tiles);
/// "1, 4, 7"
QString drawnList(majan::TileKinds tiles);
/// "1, 4 or 7"
QString drawnChoice(majan::TileKinds tiles);
/// The same in the order given.
QString drawnChoice(const std::vector<int>& tiles);
/// The text with each tile's name in its place, as a screen reader gets it.
QString withTileNames(const QString& text);

struct TilePlace {
    int tile = 0;
    QRectF rect;
};

/// Draws the text from the left of `rect`, wrapping and then shrinking it to fit. Returns where its tiles are.
std::vector<TilePlace> drawTileText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                                    const QColor& ink, Qt::Alignment vertical = Qt::AlignVCenter);

/// A label for such a text. QLabel::text() is the text with the tiles' names.
class TileLabel : public FitLabel {
    Q_OBJECT

public:
    using FitLabel::FitLabel;

    /// A click on one of the `clickable` tiles is signalled.
    void setTileText(const QString& text, majan::TileKinds clickable = {});
    /// Where the tile was last drawn, or an empty rectangle.
    QRectF placeOf(int tile) const;

Q_SIGNALS:
    void tileClicked(int tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int clickableTileAt(QPointF point) const;

    QString tileText_;
    majan::TileKinds clickable_;
    std::vector<TilePlace> places_;
};

} // namespace tablemate::ui
