#include "ui/majan/lists/advice_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

namespace {

QString acceptanceText(const Advice& advice) {
    return AdviceList::tr("%n tile(s)", "acceptance", advice.helpfulLeft);
}

QString reasonText(const Reason& reason) {
    return fillIn(AdviceList::tr("Better than discarding %1, because these draws improve it:"),
                  tileName(reason.rival.discard));
}

/// With full tiles most hands are too far for a chance, and 0% would say nothing.
QString chanceText(const Advice& advice) {
    return advice.chance == 0 && advice.after.options.isFull() ? QString() : percentText(advice.chance);
}

} // namespace

AdviceList::AdviceList(const char* name, Use use) : TileList(tr("Advice"), name) {
    if (use == Use::ToRead)
        return;
    chooseByClick();
    connect(this, &RowList::rowChosen, this, [this](int index) {
        const Row& row = rows_.at(static_cast<std::size_t>(index));
        Q_EMIT chosen(row.draw, row.advice.discard);
    });
}

AdviceList::Row AdviceList::rowFor(int draw, const Advice& advice, TileKinds discarded) {
    const Outlook ahead = advice.outlook;
    const TileKinds useless = advice.after.wall().kinds() - ahead.helpful;
    const QString away = tr("%n swap(s) away", nullptr, ahead.distance);
    Row row{draw, advice, {}, ahead.helpful};
    if (ahead.distance == 0) {
        row.outlook = ahead.isReady() ? tr("Ready, waits on") : tr("Its waits are all gone");
    } else if (ahead.helpful.empty()) {
        row.outlook = away;
    } else if ((useless.size() <= 2 || advice.after.options.isFull()) && useless.size() < ahead.helpful.size()) {
        row.outlook = fillIn(useless.empty() ? tr("%1, any draw helps") : tr("%1, helped by all but"), away);
        row.tiles = useless;
        row.areUseless = true;
    } else {
        row.outlook = fillIn(tr("%1, helped by"), away);
    }
    if (ahead.isReady() && !furiten(advice.after, discarded | TileKinds::of(advice.discard)).empty())
        row.warning = furitenWarning();
    return row;
}

void AdviceList::showDiscards(const std::vector<Advice>& ranked, TileKinds discarded) {
    std::vector<Row> rows;
    rows.reserve(ranked.size());
    for (const Advice& advice : ranked)
        rows.push_back(rowFor(-1, advice, discarded));
    if (!ranked.empty())
        rows.front().reason = reasonForBest(ranked);
    showRows(std::move(rows));
}

void AdviceList::showSwaps(const std::vector<Swap>& ranked, TileKinds discarded) {
    std::vector<Row> rows;
    for (const Swap& swap : ranked) {
        rows.push_back(rowFor(swap.draw, swap.best, discarded));
        rows.back().reason = swap.reason;
    }
    showRows(std::move(rows));
}

void AdviceList::showRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    QStringList spoken;
    for (const Row& row : rows_) {
        const QString discard = tileName(row.advice.discard);
        const QString move = row.draw < 0 ? fillIn(tr("Discard %1"), discard)
                                          : fillIn(tr("Draw %1, discard %2"), tileName(row.draw), discard);
        QStringList figures{row.advice.after.options.isFull() ? acceptanceText(row.advice) : QString(),
                            chanceText(row.advice)};
        figures.removeAll(QString());
        QStringList sentences{fillIn(tr("%1: %2"), move, listOf(figures)),
                              fillIn(u"%1 %2"_s, row.outlook, tileNames(row.tiles)).trimmed()};
        if (!row.warning.isEmpty())
            sentences << row.warning;
        if (row.reason)
            sentences << fillIn(u"%1 %2"_s, reasonText(*row.reason), tileNames(row.reason->improving));
        spoken << sentences.join(u". "_s);
    }
    setRows(spoken);
}

/// Mahjong players look for the acceptance first.
void AdviceList::paintFigures(QPainter& painter, QRectF& area, const Advice& advice) const {
    const qreal unit = area.height();
    const bool isFull = advice.after.options.isFull();
    // A hand that is further away has more helpful tiles, and is no better for it.
    const bool isFurther = isFull && advice.outlook.distance > rows_.front().advice.outlook.distance;
    const QColor usual = isFurther ? colors().muted : colors().text;
    const QColor ink = advice.equals(rows_.front().advice) ? colors().success : usual;
    const auto draw = [&](qreal width, const QString& text, const QFont& font) {
        drawFitted(painter, takeLeft(area, width).adjusted(0, 0, -unit * 0.3, 0), text, font, ink, kAlignRight);
    };
    const QFont bold = uiFont(TextRole::Emphasis, isFurther ? QFont::Normal : QFont::Bold);
    draw(isFull ? scaled(76) : unit * 2.7, isFull ? acceptanceText(advice) : chanceText(advice), bold);
    if (isFull && rows_.front().advice.chance > 0)
        draw(scaled(64), chanceText(advice), rowFont());
}

void AdviceList::paintReason(QPainter& painter, QRectF area, const Reason& reason) const {
    const QString text = reasonText(reason);
    const qreal width = std::min(textWidth(text, rowFont()) + scaled(10), area.width() * 0.55);
    QRectF tiles = tileLine(area, 23).adjusted(width, 0, 0, 0);
    drawFitted(painter, takeLeft(area, width), text, rowFont(), colors().success, kAlignLeft, 10);
    drawTilesToFit(painter, tiles, reason.improving.list());
}

void AdviceList::paintContent(QPainter& painter, QRectF area, std::size_t index) const {
    const Row& row = rows_.at(index);
    if (row.reason) {
        area.setHeight((area.height() - 3) / 2); // As tall as a row of one line, so that the columns line up.
        paintReason(painter, area.translated(0, area.height()), *row.reason);
    }
    const QRectF whole = area;
    area = tileLine(area, 23);
    const qreal unit = area.height();
    if (row.draw >= 0) {
        drawWords(painter, area, tr("Draw"), rowFont(), colors().text);
        drawTiles(painter, area, {row.draw});
        takeLeft(area, unit / 4);
    }
    drawWords(painter, area, row.draw < 0 ? tr("Discard") : tr("discard"), rowFont(), colors().text);
    drawTiles(painter, area, {row.advice.discard});
    paintFigures(painter, area, row.advice);
    const QColor ink = row.advice.outlook.isReady() ? colors().text : colors().muted;
    if (row.advice.after.options.isFull()) {
        // Up to twenty tiles follow, so the words take two lines.
        const auto tall = [&whole](const QRectF& part) {
            return QRectF(part.left(), whole.top(), part.width(), whole.height());
        };
        drawFitted(painter, tall(takeLeft(area, scaled(98))), row.outlook, uiFont(TextRole::Caption), ink, kAlignLeft,
                   10);
        if (!row.warning.isEmpty())
            drawFitted(painter, tall(takeRight(area, scaled(110))), row.warning, uiFont(TextRole::Caption, QFont::Bold),
                       colors().accentInk, kAlignRight, 10);
        drawTilesToFit(painter, area, row.tiles.list(), row.areUseless);
        return;
    }
    drawWords(painter, area, row.outlook, rowFont(), ink);
    drawTiles(painter, area, row.tiles.list(), row.areUseless);

    QRectF rest(QPointF(area.left() + 4, whole.top() + 2), whole.bottomRight() - QPointF(0, 2));
    if (!row.warning.isEmpty())
        drawFitted(painter, takeTop(rest, rest.height() / 2), row.warning, rowFont(QFont::Bold), colors().accentInk,
                   kAlignRight, 10);
    const int left = row.advice.helpfulLeft;
    drawFitted(painter, rest,
               row.advice.outlook.distance == 0 ? tr("%n winning tile(s) left", nullptr, left)
                                                : tr("%n helpful tile(s) left", nullptr, left),
               rowFont(), colors().muted, kAlignRight, 10);
}

} // namespace tablemate::ui
