#include "ui/majan/lists/tile_list.h"

#include "ui/style/painting.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>

namespace tablemate::ui {

TileList::TileList(const QString& accessibleName, const char* name) : RowList(accessibleName, name) {
    setModel(&model_);
    ignoreSecondClicks(*viewport());
}

void TileList::setRows(const QStringList& spoken) {
    model_.setStringList(spoken);
    fitRows();
    scrollToTop();
}

QFont TileList::rowFont(QFont::Weight weight) const {
    return uiFont(TextRole::Body, weight);
}

QRectF TileList::tileLine(const QRectF& area, qreal span) {
    return centredRect(area.center(), {area.width(), std::min(area.height() - 9, area.width() / span)});
}

QRectF TileList::contentOf(const QModelIndex& index) const {
    return visualRect(index).adjusted(10, 1, -10, -2);
}

void TileList::chooseByClick() {
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &RowList::clicked, this, [this](const QModelIndex& index) { Q_EMIT rowChosen(index.row()); });
}

void TileList::paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const {
    drawPanel(painter, rect, 7, colors().raised, highlighted ? colors().accentInk : QColor());
    paintContent(painter, rect.adjusted(10, 0, -10, 0), static_cast<std::size_t>(row));
}

std::pair<int, int> TileList::rowHeights() const {
    return {scaled(41), scaled(56)};
}

void TileList::fitRows() {
    const int shared = viewport()->height() / std::max(1, model_.rowCount());
    const auto [least, greatest] = rowHeights();
    const int line = std::max(least, std::min(shared, greatest));
    for (int row = 0; row < model_.rowCount(); ++row)
        setRowHeight(row, line);
}

void TileList::resizeEvent(QResizeEvent* event) {
    fitRows();
    RowList::resizeEvent(event);
}

} // namespace tablemate::ui
