#include "ui/threeman/table/pieces.h"
#include "ui/threeman/table/seat_button.h"
#include "ui/threeman/table/table_view.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace tablemate::ui {

using namespace threeman;

namespace {

qreal easedOut(qreal progress) {
    return 1 - std::pow(1 - progress, 3);
}
qreal easedBothWays(qreal progress) {
    return progress * progress * (3 - 2 * progress);
}

/// The middle of the table is no place to rest.
bool isInSight(const Travel& travel) {
    return (travel.progress > 0 || travel.from != kNobody) && (travel.progress < 1 || travel.to != kNobody);
}

} // namespace

bool TableView::showsPointsFelt() const {
    const bool payingOut = lastRoll_.forPoints && !scene_.notLanded.empty();
    return toldState().due() == Due::RollForPoints || payingOut;
}

void TableView::paintFelt(QPainter& painter) const {
    const QRectF bounds = layout_.rim.boundingRect();
    const qreal rim = std::min(height(), width()) * 0.026;
    QColor felt = showsPointsFelt() ? colors().pointsFelt : colors().felt;
    for (const Hit& hit : scene_.impacts)
        felt = felt.lighter(100 + qRound(70 * hit.force * hit.force * (1 - hit.progress)));
    const auto grownBy = [&](qreal growth) {
        QTransform grow = QTransform::fromTranslate(bounds.center().x(), bounds.center().y());
        grow.scale(1 + growth / bounds.width(), 1 + growth / bounds.height());
        return grow.translate(-bounds.center().x(), -bounds.center().y()).map(layout_.rim);
    };
    const auto fillBetween = [&](const QPolygonF& outside, const QPolygonF& inside, const QColor& color) {
        QPainterPath ring;
        ring.addPolygon(outside);
        ring.addPolygon(inside);
        painter.fillPath(ring, color);
    };
    const QPolygonF outer = grownBy(rim);
    const QPolygonF inner = grownBy(-rim);
    // Hard fills that touch each pixel once, under smooth hairlines. Smooth fills miss 60 frames a second at 3840x2160.
    fillBetween(QRectF(rect()), outer, colors().window);
    fillBetween(outer, inner, colors().rim);
    fillBetween(inner, {}, felt);
    const PainterScope smooth(painter);
    painter.setPen(QPen(colors().rim, 0));
    painter.drawPolyline(outer);
    painter.drawPolyline(inner);
}

void TableView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintFelt(painter);
    paintDice(painter);
}

QPointF TableView::placeOf(PlayerId player, Place place) const {
    if (!state_.isSeated(player))
        return layout_.middle.center();
    return (seats_[static_cast<std::size_t>(state_.seatOf(player))]->*place)();
}

QPointF TableView::along(const Travel& travel, Place place) const {
    return QLineF(placeOf(travel.from, place), placeOf(travel.to, place)).pointAt(easedBothWays(travel.progress));
}

void TableView::paintDice(QPainter& painter) const {
    if (!half_.held.rolls.empty()) {
        paintWaitingDice(painter);
        return;
    }
    const QRectF& middle = layout_.middle;
    const qreal side = std::min(middle.height() * 0.44, middle.width() * 0.36);
    const QPointF centre(middle.center().x(), middle.top() + middle.height() * 0.42);
    if (!half_.held.loose.empty() || lastRoll_.number == 0 || (state_.due() == Due::RollForPoints && !isAnimating())) {
        paintEmptyDice(painter, centre, side * (half_.held.loose.empty() ? 1 : 1.35));
        return;
    }
    const qreal left = 1 - easedOut(scene_.tumble);
    const QPointF thrown = (placeOf(lastRoll_.thrower, &SeatButton::dicePlace) - centre) * left * 0.8;
    const qreal bounce = 1 + 0.3 * (1 - scene_.tumble) * std::abs(std::sin(scene_.tumble * 3 * std::numbers::pi));
    const Evidence& evidence = scene_.evidence;
    for (const int hand : {-1, 1}) {
        const int face = hand < 0 ? lastRoll_.dice.first : lastRoll_.dice.second;
        const int turnsLeft = static_cast<int>(left * (8 + hand));
        const bool lit = hand < 0 ? evidence.firstDie : evidence.secondDie;
        const qreal restingAngle = lit ? 0 : hand * (4 + (lastRoll_.number * (5 + hand)) % 7);
        const QRectF place = centredRect(centre + thrown + QPointF(hand * side * 0.62, 0), QSizeF(side, side) * bounce);
        if (lit)
            drawPanel(painter, inset(place, -side * 0.09).adjusted(0, 0, 0, side * 0.04), side * 0.28,
                      lastRoll_.forPoints ? colors().onFelt : colors().accent);
        painter.setOpacity(!lit && (evidence.firstDie || evidence.secondDie) ? 0.4 : 1);
        drawDie(painter, place,
                {face == 0 ? 0 : (face - 1 + 5 * turnsLeft) % kFaces + 1, restingAngle + hand * 400 * left,
                 lastRoll_.forPoints});
        painter.setOpacity(1);
    }
    const QRectF above(middle.left(), middle.top() - middle.height() * 0.04, middle.width(), middle.height() * 0.19);
    drawFitted(painter, above, evidence.sum, drawingFont(above.height() * 0.9, QFont::Bold), colors().onFelt,
               Qt::AlignCenter);
}

void TableView::paintEmptyDice(QPainter& painter, QPointF centre, qreal side) const {
    const Dice dice = half_.shownDice();
    for (const int hand : {-1, 1}) {
        const QRectF place = centredRect(centre + QPointF(hand * side * 0.57, 0), {side, side});
        if (const int face = hand < 0 ? dice.first : dice.second; face != 0) {
            drawDie(painter, place, {face, 0, state_.due() == Due::RollForPoints});
            continue;
        }
        drawPanel(painter, place, side * 0.2, Qt::transparent, colors().onFelt, 2, Qt::DashLine);
        drawFitted(painter, place, u"?"_s, drawingFont(side * 0.45, QFont::Bold), colors().onFelt, Qt::AlignCenter);
    }
}

/// A roll to a cell, in as many rows as gives the largest dice.
void TableView::paintWaitingDice(QPainter& painter) const {
    const std::vector<Dice>& rolls = half_.held.rolls;
    constexpr qreal kCellWidth = 2.6;
    constexpr qreal kCellHeight = 1.25;
    const QRectF area(layout_.middle.topLeft(), QPointF(layout_.middle.right(), layout_.caption.top()));
    const int count = static_cast<int>(rolls.size());
    const auto sideWith = [&](int columns) {
        return std::min({area.width() / (columns * kCellWidth),
                         area.height() / (std::ceil(1.0 * count / columns) * kCellHeight), area.height() * 0.5});
    };
    int columns = count;
    for (int fewer = count - 1; fewer > 0; --fewer)
        columns = sideWith(fewer) > sideWith(columns) ? fewer : columns;
    const qreal side = sideWith(columns);
    const QSizeF cell = QSizeF(kCellWidth, kCellHeight) * side;
    const QPointF origin =
        centredRect(area.center(), {cell.width() * columns, cell.height() * std::ceil(1.0 * count / columns)})
            .topLeft();
    for (int index = 0; const Dice roll : rolls) {
        const std::div_t place = std::div(index++, columns);
        QPointF corner =
            origin + QPointF(place.rem * cell.width() + side * 0.25, place.quot * cell.height() + side * 0.1);
        for (const int face : {roll.first, roll.second}) {
            drawDie(painter, QRectF(corner, QSizeF(side, side)), {face});
            corner.rx() += side * 1.1;
        }
    }
}

void TableView::paintCaption(QPainter& painter) const {
    const QString text = half_.held.rolls.empty() ? scene_.mark : tr("Waiting for the pick");
    if (text.isEmpty())
        return;
    const QRectF& strip = layout_.caption;
    const QFont font = drawingFont(std::max(14.0, strip.height() * 0.44), QFont::Bold);
    const qreal line = font.pixelSize() * 1.9;
    const qreal wanted = textWidth(text, font) + line + 2;
    const QRectF pill = wanted > strip.width() ? strip : centredRect(strip.center(), {wanted, line});
    drawPanel(painter, pill, line / 2, kIvory);
    drawFitted(painter, pill.adjusted(line / 3, 0, -line / 3, 0), text, font, kInk, Qt::AlignCenter);
}

void TableView::paintPieces(QPainter& painter) const {
    if (layout_.seats.empty())
        return;
    const qreal unit = layout_.seats.front().height();
    const auto swell = [](const Travel& travel) { return std::sin(travel.progress * std::numbers::pi); };
    for (const SeatButton* seat : seats_)
        drawRibbon(painter, seat->titlePlace(), seat->titles());

    // Blank, since the faces on the felt may be someone else's roll.
    const qreal diceWidth = unit * (0.46 + 0.5 * swell(scene_.dice));
    drawDicePair(painter, centredRect(along(scene_.dice, &SeatButton::dicePlace), {diceWidth, diceWidth / 2}), {0, 0},
                 false);
    if (isInSight(scene_.crown)) {
        const qreal side = unit * (0.4 + 0.7 * swell(scene_.crown));
        drawCrown(painter, centredRect(along(scene_.crown, &SeatButton::crownPlace), {side, side}));
    }
    if (isInSight(scene_.hat)) {
        const qreal side = unit * (0.52 + 1.1 * swell(scene_.hat));
        drawHat(painter, centredRect(along(scene_.hat, &SeatButton::hatPlace), {side, side}));
    }
    for (const auto& [player, points] : scene_.landed)
        if (state_.isSeated(player))
            drawChip(painter, placeOf(player, &SeatButton::chipPlace), unit * 0.46, points);
}

/// All of it grows with the force: a point is a flick, and twelve are a comet.
void TableView::paintHits(QPainter& painter) const {
    if (layout_.seats.empty())
        return;
    const qreal unit = std::max(layout_.seats.front().height(), layout_.middle.height() * 0.35);
    for (const Hit& hit : scene_.impacts) {
        const QPointF centre = placeOf(hit.player, hit.points != 0 ? &SeatButton::chipPlace : &SeatButton::hatPlace);
        const QColor colour = hit.points != 0 ? playerColor(state_.colourOf(hit.player)) : colors().accent;
        drawBurst(painter, centre, unit * (0.55 + 3.4 * hit.force), qRound(40 * hit.force), colour, hit.progress);
    }
    for (const Hit& hit : scene_.flying) {
        const auto placeAt = [&](qreal progress) {
            return along({kNobody, hit.player, std::pow(std::max(0.0, progress), 1 + 2 * hit.force)},
                         &SeatButton::chipPlace);
        };
        const qreal side = unit * (0.46 + (0.2 + 1.5 * hit.force) * std::sin(hit.progress * std::numbers::pi));
        for (int behind = qRound(8 * hit.force); behind > 0; --behind) {
            const qreal small = side * (0.5 - 0.045 * behind);
            drawPanel(painter, centredRect(placeAt(hit.progress - 0.025 * behind), {small, small}), small / 2,
                      colors().accent);
        }
        drawChip(painter, placeAt(hit.progress), side, hit.points);
    }
}

} // namespace tablemate::ui
