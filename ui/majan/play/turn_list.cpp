#include "ui/majan/play/turn_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

namespace {

bool isSmallLoss(const Turn& turn) {
    return !turn.finishes && turn.givenAway() < std::min(0.02, 0.1 * turn.discards.front().chance);
}

/// What a discard leaves, in the terms that tell it from `other`.
QString worthOf(const Advice& advice, const Advice& other) {
    if (!advice.after.options.isFull())
        return percentText(advice.chance);
    QStringList parts;
    if (advice.outlook.distance != other.outlook.distance)
        parts << (advice.outlook.distance == 0 ? TurnList::tr("ready")
                                               : TurnList::tr("%n swap(s) away", nullptr, advice.outlook.distance));
    parts << TurnList::tr("%n helpful tile(s)", nullptr, advice.helpfulLeft);
    if (advice.chance > 0)
        parts << percentText(advice.chance);
    return listOf(parts);
}

} // namespace

QString gradeText(const Turn& turn) {
    const Advice& best = turn.discards.front();
    const Advice chosen = turn.chosen.value_or(best);
    if (turn.finishes)
        return TurnList::tr("The hand was finished: that threw away a win");
    if (turn.isBest())
        return fillIn(TurnList::tr("Best discard: %1"), worthOf(chosen, chosen));
    QString pattern = isSmallLoss(turn) ? TurnList::tr("Close: %1. Discarding %2 gives %3")
                                        : TurnList::tr("Only %1. Discarding %2 gives %3");
    if (best.after.options.isFull() && !isSmallLoss(turn))
        pattern = TurnList::tr("Yours: %1. Discarding %2 is better: %3");
    return fillIn(pattern, worthOf(chosen, best), tileName(best.discard), worthOf(best, chosen));
}

TurnList::TurnList() : TileList(tr("Your turns"), "turns") {
    setPlaceholder(
        tr("Draw and discard until the hand is finished.\nEach discard is graded here, by its chance to "
           "finish within %n draw(s),\nor by the helpful tiles that it leaves while the hand is too far for that.",
           nullptr, kUsualDraws));
}

void TurnList::showTurns(const Deal& deal, const Review& review) {
    rows_.clear();
    QStringList spoken;
    TileKinds discarded;
    for (const Turn& turn : review.turns) {
        QString move = fillIn(tr("Drew %1"), tileName(turn.draw));
        QString grade = deal.isWon() ? tr("It wins") : tr("The last tile of the wall");
        QStringList warnings;
        if (!turn.finishes && std::ranges::count(deal.calls(), std::ssize(rows_) + 1) > 0)
            warnings << tr("Wrong call");
        if (turn.chosen) {
            discarded = discarded | TileKinds::of(turn.chosen->discard);
            move = fillIn(tr("Drew %1, discarded %2"), tileName(turn.draw), tileName(turn.chosen->discard));
            grade = gradeText(turn);
            if (turn.chosen->outlook.isReady() && !furiten(turn.chosen->after, discarded).empty())
                warnings << furitenWarning();
        } else if (!deal.isOver()) {
            break;
        }
        rows_.push_back({turn, grade, warnings});
        spoken << (QStringList{move, grade} + warnings).join(u". "_s);
    }
    setRows(spoken);
    scrollToBottom();
}

void TurnList::resizeEvent(QResizeEvent* event) {
    TileList::resizeEvent(event);
    scrollToBottom();
}

int TurnList::linesOf(std::size_t row) const {
    // A grade can wrap once, in about half of the row.
    return textWidth(rows_.at(row).grade, rowFont()) > viewport()->width() * 0.9 ? 2 : 1;
}

void TurnList::paintContent(QPainter& painter, QRectF area, std::size_t row) const {
    const Turn& turn = rows_.at(row).turn;
    const qreal unit = std::min<qreal>(tileLine(area, 21).height(), scaled(38));
    const QRectF whole = area;
    if (const QStringList& warnings = rows_.at(row).warnings; !warnings.isEmpty())
        drawFitted(painter, takeRight(area, scaled(110)), listOf(warnings), uiFont(TextRole::Caption, QFont::Bold),
                   colors().accentInk, kAlignRight, 10);
    area = centredRect(area.center(), {area.width(), unit});
    drawFitted(painter, takeLeft(area, unit), toText(static_cast<int>(row) + 1), rowFont(), colors().muted);
    drawWords(painter, area, tr("Drew"), rowFont(), colors().text);
    drawTiles(painter, area, {turn.draw});
    takeLeft(area, unit / 4);
    QColor ink = colors().text;
    if (turn.chosen) {
        drawWords(painter, area, tr("discarded"), rowFont(), colors().text);
        drawTiles(painter, area, {turn.chosen->discard});
        takeLeft(area, unit / 2);
        const QColor loss = isSmallLoss(turn) ? colors().accentInk : colors().danger;
        ink = turn.isBest() ? colors().success : loss;
    }
    drawFitted(painter, QRectF(area.left(), whole.top(), area.width(), whole.height()), rows_.at(row).grade,
               rowFont(QFont::Bold), ink);
}

} // namespace tablemate::ui
