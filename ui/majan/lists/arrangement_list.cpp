#include "ui/majan/lists/arrangement_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

#include <utility>

namespace tablemate::ui {

using namespace majan;

ArrangementList::ArrangementList(const char* name) : TileList(tr("Arrangements"), name) {
    connect(this, &RowList::entered, this, [this](const QModelIndex& index) { pointAt(index.row()); });
    connect(this, &RowList::viewportEntered, this, [this] { pointAt(-1); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { pointAt(-1); });
    connect(this, &RowList::menuRequested, this, [this](int row, QPoint at) {
        popUpMenu(this, at, [&](QMenu& menu) {
            menu.addAction(tr("&Copy"), this, [this, row] { copy(row); });
            menu.addAction(tr("Copy &all"), this, [this] { copy(); });
        });
    });
}

ArrangementList::Row ArrangementList::rowFor(const Arrangement& arrangement, TileKinds gone) {
    Row row{GroupedHand::of(arrangement, gone), shapeName(arrangement.shape), toText(arrangement.text())};
    if (const TileKinds exhausted = arrangement.finishing & gone; !exhausted.empty())
        row.note = fillIn(tr("%1, but no %2 is left"), row.note, tileChoice(exhausted));
    return row;
}

void ArrangementList::showArrangements(const std::vector<Arrangement>& arrangements, TileKinds gone) {
    std::vector<Row> rows;
    rows.reserve(arrangements.size());
    for (const Arrangement& arrangement : arrangements)
        rows.push_back(rowFor(arrangement, gone));
    showRows(std::move(rows));
}

void ArrangementList::showRows(std::vector<Row> rows) {
    selectionModel()->reset();
    rows_ = std::move(rows);
    pointedRow_ = litTile_ = -1;
    span_ = 1;
    QStringList spoken;
    for (const Row& row : rows_) {
        span_ = std::max(span_, widthOf(row.hand));
        spoken << fillIn(u"%1 %2"_s, row.notation.isEmpty() ? row.hand.spoken() : row.notation, row.note);
    }
    setRows(spoken);
}

void ArrangementList::lightRowsOf(int tile) {
    const auto first =
        std::ranges::find_if(rows_, [tile](const Row& row) { return tile >= 0 && row.hand.finishing.contains(tile); });
    litTile_ = first != rows_.end() ? tile : -1;
    if (litTile_ >= 0)
        scrollTo(model()->index(static_cast<int>(first - rows_.begin()), 0), PositionAtTop);
    viewport()->update();
}

QString ArrangementList::noteShownIn(int row) const {
    const Row& shown = rows_.at(static_cast<std::size_t>(row));
    if (row != pointedRow_ || pointedPart_ < 0)
        return shown.note;
    const GroupedHand::Part& part = shown.hand.parts.at(static_cast<std::size_t>(pointedPart_));
    return fillIn(tr("%1: %2"), spokenTiles(part.tiles), part.name);
}

void ArrangementList::mouseMoveEvent(QMouseEvent* event) {
    TileList::mouseMoveEvent(event);
    const QModelIndex index = indexAt(event->position().toPoint());
    pointedRow_ = index.row();
    pointedPart_ = -1;
    viewport()->update();
    if (!index.isValid())
        return;
    const GroupedHand& hand = rows_.at(static_cast<std::size_t>(pointedRow_)).hand;
    for (int part = 0; const QRectF& place : placesOf(hand, tilesIn(contentOf(index)))) {
        if (inset(place, -place.height() / 4).contains(event->position()))
            pointedPart_ = part;
        ++part;
    }
}

void ArrangementList::leaveEvent(QEvent* event) {
    pointedRow_ = -1;
    pointAt(-1);
    TileList::leaveEvent(event);
}

void ArrangementList::pointAt(int row) {
    if (row < 0 && selectionModel()->hasSelection())
        row = selectedIndexes().constFirst().row();
    const bool isRow = row >= 0 && row < std::ssize(rows_);
    Q_EMIT pointedAt(isRow ? std::optional(rows_[static_cast<std::size_t>(row)].hand) : std::nullopt);
}

void ArrangementList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy(currentIndex().row());
    else
        TileList::keyPressEvent(event);
}

void ArrangementList::copy(int row) {
    QStringList lines;
    for (int index = 0; index < std::ssize(rows_); ++index)
        if (row < 0 || index == row)
            lines << rows_[static_cast<std::size_t>(index)].notation;
    lines.removeAll(QString());
    if (lines.isEmpty())
        return;
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    Q_EMIT copied();
}

void ArrangementList::paintContent(QPainter& painter, QRectF area, std::size_t row) const {
    const Row& shown = rows_.at(row);
    const int part = std::cmp_equal(row, pointedRow_) ? pointedPart_ : -1;
    const PainterScope scope(painter);
    if (litTile_ >= 0 && shown.hand.finishing.contains(litTile_))
        drawPanel(painter, area.adjusted(-10, 0, 10, 0), 7, colors().accentWash, colors().accent, 2);
    else if (litTile_ >= 0)
        painter.setOpacity(0.3);
    const QRectF tiles = tilesIn(area);
    takeLeft(area, tiles.height() * span_ + scaled(14));
    drawGrouped(painter, tiles, shown.hand, part);

    if (!shown.notation.isEmpty()) {
        const QRectF above(area.left(), area.top() + 1, area.width(), area.height() / 2);
        drawFitted(painter, above, shown.notation, notationFont(TextRole::Body), colors().text, kAlignLeft, 8);
        area.setTop(above.bottom() - 2);
    }
    const QColor ink = shown.hand.isExhausted || !shown.notation.isEmpty() ? colors().muted : colors().text;
    drawFitted(painter, area, noteShownIn(static_cast<int>(row)), rowFont(part < 0 ? QFont::Normal : QFont::Bold),
               part < 0 ? ink : colors().accentInk, kAlignLeft, 10);
}

} // namespace tablemate::ui
