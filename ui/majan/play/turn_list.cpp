#include "ui/majan/play/turn_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

#include <QLocale>

namespace tablemate::ui {

using namespace majan;

namespace {

constexpr double kSmallLoss = 0.02;

} // namespace

QString gradeText(const Turn& turn) {
    const Advice& best = turn.discards.front();
    if (turn.givenAway() == 0)
        return fillIn(TurnList::tr("Best discard: %1"), percentText(best.chance));
    return fillIn(turn.givenAway() < kSmallLoss ? TurnList::tr("Close: %1. Discarding %2 gives %3")
                                                : TurnList::tr("Only %1. Discarding %2 gives %3"),
                  percentText(best.chance - turn.givenAway()), best.discard, percentText(best.chance));
}

QString luckText(double luck) {
    const int tenths = qRound(1000 * luck);
    const QString size = QLocale().toString(std::abs(tenths) / 10.0, 'f', 1);
    return tenths == 0 ? size : (tenths > 0 ? u'+' : u'−') + size;
}

TurnList::TurnList() : TileList(tr("Your turns"), "turns") {
    setPlaceholder(tr("Draw and discard until the hand is finished.\nEach discard is graded here, by its chance to "
                      "finish within %n draw(s).",
                      nullptr, kUsualDraws));
}

void TurnList::showTurns(const Deal& deal, const Review& review) {
    rows_.clear();
    QStringList spoken;
    TileKinds discarded;
    for (const Turn& turn : review.turns) {
        QString move = fillIn(tr("Drew %1"), turn.draw);
        QString grade = deal.isWon() ? tr("It wins") : tr("The last tile of the wall");
        bool isFuriten = false;
        if (turn.chosen) {
            discarded = discarded | TileKinds::of(turn.chosen->discard);
            move = fillIn(tr("Drew %1, discarded %2"), turn.draw, turn.chosen->discard);
            grade = gradeText(turn);
            isFuriten = turn.chosen->outlook().isReady() && !furiten(turn.chosen->after, discarded).empty();
        } else if (!deal.isOver()) {
            break; // Its luck would hint at the best discard.
        }
        rows_.push_back({turn, grade, isFuriten});
        spoken << fillIn(tr("%1. %2. Luck %3"), move, grade, luckText(turn.luck));
        if (isFuriten)
            spoken.back() += u". "_s + tr("Furiten");
    }
    setRows(spoken);
    scrollToBottom();
}

void TurnList::resizeEvent(QResizeEvent* event) {
    TileList::resizeEvent(event);
    scrollToBottom();
}

void TurnList::paintContent(QPainter& painter, QRectF area, std::size_t row) const {
    const Turn& turn = rows_.at(row).turn;
    const qreal unit = tileLine(area, 21).height();
    QRectF notes = takeRight(area, unit * 2.8).adjusted(0, 2, 0, -2);
    if (rows_.at(row).isFuriten)
        drawFitted(painter, takeTop(notes, notes.height() / 2), tr("Furiten"), rowFont(QFont::Bold), colors().accentInk,
                   kAlignRight);
    drawFitted(painter, notes, fillIn(tr("luck %1"), luckText(turn.luck)), rowFont(), colors().muted, kAlignRight);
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
        const QColor loss = turn.givenAway() < kSmallLoss ? colors().accentInk : colors().danger;
        ink = turn.givenAway() == 0 ? colors().success : loss;
    }
    drawFitted(painter, area, rows_.at(row).grade, rowFont(QFont::Bold), ink);
}

} // namespace tablemate::ui
