#include "ui/majan/lists/arrangement_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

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

QString ArrangementList::noteFor(const Arrangement& arrangement) const {
    const TileKinds exhausted = arrangement.finishing & position_.gone();
    if (exhausted.empty())
        return shapeName(arrangement.shape);
    return fillIn(arrangement.isLive(position_.gone()) ? tr("%1, but no %2 is left")
                                                       : tr("%1, exhausted: no %2 is left"),
                  shapeName(arrangement.shape), tileChoice(exhausted));
}

void ArrangementList::showArrangements(const Position& position, std::vector<Arrangement> arrangements,
                                       QStringList notes) {
    selectionModel()->reset();
    position_ = position;
    arrangements_ = std::move(arrangements);
    notes_ = std::move(notes);
    QStringList spoken;
    for (const Arrangement& arrangement : arrangements_) {
        if (notes_.size() == spoken.size())
            notes_ << noteFor(arrangement);
        spoken << fillIn(u"%1 %2"_s, arrangement.text(), notes_[spoken.size()]);
    }
    setRows(spoken);
}

void ArrangementList::leaveEvent(QEvent* event) {
    pointAt(-1);
    TileList::leaveEvent(event);
}

void ArrangementList::pointAt(int row) {
    if (row < 0 && selectionModel()->hasSelection())
        row = selectedIndexes().constFirst().row();
    const bool isRow = row >= 0 && row < std::ssize(arrangements_);
    Q_EMIT pointedAt(isRow ? std::optional(arrangements_[static_cast<std::size_t>(row)]) : std::nullopt,
                     position_.gone());
}

void ArrangementList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy(currentIndex().row());
    else
        TileList::keyPressEvent(event);
}

void ArrangementList::copy(int row) {
    QStringList lines;
    for (int index = 0; index < std::ssize(arrangements_); ++index)
        if (row < 0 || index == row)
            lines << toText(arrangements_[static_cast<std::size_t>(index)].text());
    if (lines.isEmpty())
        return;
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    Q_EMIT copied();
}

void ArrangementList::paintContent(QPainter& painter, QRectF area, std::size_t row) const {
    const Arrangement& arrangement = arrangements_.at(row);
    const bool anyPairs =
        std::ranges::any_of(arrangements_, [](const Arrangement& each) { return each.closedCount > 5; });
    const qreal span = arrangementWidth(position_.hand.size(), anyPairs);
    QRectF tiles = tileLine(area, span / 0.6);
    takeLeft(area, tiles.height() * span + scaled(8));
    drawArrangement(painter, tiles, arrangement, position_.gone());

    // In a narrow list the notation goes under the name instead of beside it.
    const QFont notation = notationFont(TextRole::Caption);
    const qreal notationWidth = QFontMetricsF(notation).horizontalAdvance(u'0') * (anyPairs ? 28 : 25) *
                                (position_.options.isFull() ? 1.25 : 1);
    const bool beside = area.width() > notationWidth + scaled(140);
    const bool live = arrangement.isFinished() || arrangement.isLive(position_.gone());
    const QRectF name = beside ? takeLeft(area, area.width() - notationWidth) : takeTop(area, area.height() * 0.52);
    drawFitted(painter, name, notes_.value(static_cast<qsizetype>(row)), rowFont(),
               live ? colors().text : colors().muted, kAlignLeft, 10);
    drawFitted(painter, area, toText(arrangement.text()), notation, colors().muted, beside ? kAlignRight : kAlignLeft);
}

} // namespace tablemate::ui
