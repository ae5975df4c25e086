#include "ui/threeman/table/pieces.h"
#include "ui/threeman/table/table_view.h"

#include <cmath>
#include <numbers>

namespace tablemate::ui {

using namespace threeman;

namespace {

// Places on a seat, as shares of its width and height.
constexpr QPointF kHatPlace(0.1, -0.02);
constexpr QPointF kChipPlace(0.94, 0.04);
constexpr QPointF kDicePlace(0.83, 0.72);

qreal easedOut(qreal progress) {
    return 1 - std::pow(1 - progress, 3);
}
qreal easedBothWays(qreal progress) {
    return progress * progress * (3 - 2 * progress);
}

} // namespace

bool TableView::showsPointsFelt() const {
    const bool payingOut = lastRoll_.forPoints && (scene_.tumble < 1 || !scene_.notLanded.empty());
    return state_.due() == Due::RollForPoints || payingOut;
}

void TableView::paintFelt(QPainter& painter) const {
    const QRectF bounds = layout_.rim.boundingRect();
    const qreal rim = std::min(height(), width()) * 0.026;
    const QColor felt = showsPointsFelt() ? colors().pointsFelt : colors().felt;
    painter.fillRect(rect(), colors().window);
    for (const auto& [color, growth] : {std::pair(colors().rim, rim), std::pair(felt, -rim)}) {
        QTransform grow = QTransform::fromTranslate(bounds.center().x(), bounds.center().y());
        grow.scale(1 + growth / bounds.width(), 1 + growth / bounds.height());
        const QPolygonF shape = grow.translate(-bounds.center().x(), -bounds.center().y()).map(layout_.rim);
        // A hard fill under a smooth hairline is several times quicker than a smooth fill.
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawConvexPolygon(shape);
        const PainterScope smooth(painter);
        painter.setPen(QPen(color, 0));
        painter.drawPolyline(shape);
    }
}

void TableView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintFelt(painter);
    paintDice(painter);
    paintCaption(painter);
}

QPointF TableView::along(const Travel& travel, QPointF placeOnSeat) const {
    const auto placeOf = [&](PlayerId player) {
        if (!state_.isSeated(player))
            return layout_.middle.center();
        const QRectF& seat = layout_.seats[static_cast<std::size_t>(state_.seatOf(player))];
        return seat.topLeft() + QPointF(placeOnSeat.x() * seat.width(), placeOnSeat.y() * seat.height());
    };
    return placeOf(travel.from) + (placeOf(travel.to) - placeOf(travel.from)) * easedBothWays(travel.progress);
}

void TableView::paintDice(QPainter& painter) const {
    const qreal side = std::min(layout_.middle.height() * 0.52, layout_.middle.width() * 0.36);
    const QPointF centre = layout_.middle.center() - QPointF(0, side * 0.12);
    const bool rollingForPoints = state_.due() == Due::RollForPoints && !isAnimating();
    if (loneDie_ != 0 || lastRoll_.number == 0 || rollingForPoints) {
        const qreal large = side * (loneDie_ != 0 ? 1.25 : 1);
        for (const int hand : {-1, 1}) {
            const QRectF place = centredRect(centre + QPointF(hand * large * 0.57, 0), {large, large});
            if (hand < 0 && loneDie_ != 0) {
                drawDie(painter, place, {loneDie_, 0, state_.due() == Due::RollForPoints});
                continue;
            }
            drawPanel(painter, place, large * 0.2, Qt::transparent, colors().onFelt, 2, Qt::DashLine);
            drawFitted(painter, place, u"?"_s, uiFont(large * 0.45, QFont::Bold), colors().onFelt, Qt::AlignCenter);
        }
        return;
    }
    const qreal left = 1 - easedOut(scene_.tumble);
    const QPointF thrown = (along({lastRoll_.thrower, lastRoll_.thrower}, {0.5, 0.5}) - centre) * left * 0.8;
    const qreal bounce = 1 + 0.3 * (1 - scene_.tumble) * std::abs(std::sin(scene_.tumble * 3 * std::numbers::pi));
    for (const int hand : {-1, 1}) {
        const int face = hand < 0 ? lastRoll_.dice.first : lastRoll_.dice.second;
        const int turnsLeft = static_cast<int>(left * (8 + hand));
        const qreal restingAngle = hand * (4 + (lastRoll_.number * (5 + hand)) % 7);
        drawDie(painter, centredRect(centre + thrown + QPointF(hand * side * 0.6, 0), QSizeF(side, side) * bounce),
                {(face - 1 + 5 * turnsLeft) % kFaces + 1, restingAngle + hand * 400 * left, lastRoll_.forPoints});
    }
}

void TableView::paintCaption(QPainter& painter) const {
    QString text = scene_.caption;
    if (text.isEmpty() && showsPointsFelt())
        text = tr("Roll for points");
    if (text.isEmpty())
        return;
    const QRectF& middle = layout_.middle;
    const QFont font = uiFont(std::max(13.0, middle.height() * 0.105), QFont::Bold);
    const qreal height = font.pixelSize() * 1.9;
    const qreal wanted = textWidth(text, font) + height + 2;
    const qreal width = std::min(wanted, middle.width() * 1.35);
    QRectF pill = centredRect({middle.center().x(), middle.bottom() - height * 0.4}, {width, height});
    if (wanted > width * 1.15)
        pill.setHeight(height * 1.6);
    drawPanel(painter, pill, height / 2, QColor(0, 0, 0, 120));
    drawFitted(painter, pill.adjusted(height / 2, 0, -height / 2, 0), text, font, colors().onFelt, Qt::AlignCenter);
}

void TableView::paintPieces(QPainter& painter) const {
    if (layout_.seats.empty())
        return;
    const qreal unit = layout_.seats.front().height();
    const bool moving = scene_.dice.progress > 0 && scene_.dice.progress < 1;
    const qreal diceWidth = unit * (0.52 + (moving ? 0.5 * std::sin(scene_.dice.progress * std::numbers::pi) : 0));
    drawDicePair(painter, centredRect(along(scene_.dice, kDicePlace), {diceWidth, diceWidth / 2}), lastRoll_.dice,
                 state_.due() == Due::RollForPoints);
    if (scene_.hat.to != kNobody || (scene_.hat.from != kNobody && scene_.hat.progress < 1)) {
        const qreal side = unit * (0.52 + 0.4 * std::sin(scene_.hat.progress * std::numbers::pi));
        drawHat(painter, centredRect(along(scene_.hat, kHatPlace), {side, side}));
    }
    for (const auto& [player, points] : scene_.landed)
        if (state_.isSeated(player))
            drawChip(painter, along({player, player}, kChipPlace), unit * 0.52, points);
    for (const auto& [travel, points] : scene_.chips)
        drawChip(painter, along(travel, kChipPlace),
                 unit * (0.52 + 0.25 * std::sin(travel.progress * std::numbers::pi)), points);
}

} // namespace tablemate::ui
