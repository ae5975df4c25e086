#include "ui/majan/lists/advice_list.h"

#include "engine/formats/majan/hand_text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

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
    const Outlook ahead = advice.outlook();
    const TileKinds useless = advice.after.wall().kinds() - ahead.helpful;
    const QString away = tr("%n swap(s) away", nullptr, ahead.distance);
    Row row{draw, advice, {}, ahead.helpful};
    if (ahead.distance == 0) {
        row.outlook = ahead.isReady() ? tr("Ready, waits on") : tr("Its waits are all gone");
    } else if (ahead.helpful.empty()) {
        row.outlook = away;
    } else if (useless.size() <= 2 && useless.size() < ahead.helpful.size()) {
        row.outlook = fillIn(useless.empty() ? tr("%1, any draw helps") : tr("%1, helped by all but"), away);
        row.digits = useless;
    } else {
        row.outlook = fillIn(tr("%1, helped by"), away);
    }
    if (ahead.isReady() && !furiten(advice.after, discarded | TileKinds::of(advice.discard)).empty())
        row.notes << tr("Furiten");
    return row;
}

void AdviceList::showDiscards(const std::vector<Advice>& ranked, TileKinds discarded) {
    const std::optional<Advice> mistake = ranked.empty() ? std::nullopt : ruleOfThumbMistake(ranked);
    std::vector<Row> rows;
    for (const Advice& advice : ranked) {
        rows.push_back(rowFor(-1, advice, discarded));
        if (mistake && mistake->discard == advice.discard)
            rows.back().notes.prepend(tr("Rule of thumb"));
    }
    showRows(std::move(rows));
}

void AdviceList::showSwaps(const std::vector<Swap>& ranked, TileKinds discarded) {
    std::vector<Row> rows;
    for (const Swap& swap : ranked) {
        rows.push_back(rowFor(swap.draw, swap.best, discarded));
        if (const std::optional<Advice>& mistake = swap.ruleOfThumb)
            rows.back().notes.prepend(
                fillIn(tr("Rule of thumb: %1, %2"), mistake->discard, percentText(mistake->chance)));
    }
    showRows(std::move(rows));
}

void AdviceList::showRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    QStringList spoken;
    for (const Row& row : rows_) {
        const QString move = row.draw < 0 ? fillIn(tr("Discard %1"), row.advice.discard)
                                          : fillIn(tr("Draw %1, discard %2"), row.draw, row.advice.discard);
        const QStringList sentences{fillIn(tr("%1: %2"), move, percentText(row.advice.chance)),
                                    fillIn(u"%1 %2"_s, row.outlook, tileList(row.digits)).trimmed()};
        spoken << (sentences + row.notes).join(u". "_s);
    }
    setRows(spoken);
}

void AdviceList::paintContent(QPainter& painter, QRectF area, std::size_t index) const {
    const Row& row = rows_.at(index);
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
    const bool isBest = row.advice.chance == rows_.front().advice.chance;
    drawFitted(painter, takeLeft(area, unit * 2.8).adjusted(0, 0, -unit * 0.4, 0), percentText(row.advice.chance),
               uiFont(TextRole::Emphasis, QFont::Bold), isBest ? colors().success : colors().text, kAlignRight);
    drawWords(painter, area, row.outlook, rowFont(), row.advice.outlook().isReady() ? colors().text : colors().muted);
    drawTiles(painter, area, row.digits.list());

    QRectF rest(QPointF(area.left() + 4, whole.top() + 2), whole.bottomRight() - QPointF(0, 2));
    if (!row.notes.isEmpty())
        drawFitted(painter, takeTop(rest, rest.height() / 2), row.notes.join(u" · "_s), rowFont(QFont::Bold),
                   colors().accentInk, kAlignRight, 10);
    drawFitted(painter, rest, tr("%n tile(s) left", nullptr, row.advice.helpfulLeft()), rowFont(), colors().muted,
               kAlignRight, 10);
}

} // namespace tablemate::ui
