#include "ui/majan/play/wall_strip.h"

#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

WallStrip::WallStrip() {
    setObjectName("wall"_L1);
    setScaledHeight(*this, 44);
}

void WallStrip::showWall(const Position& position) {
    position_ = position;
    setAccessibleName(
        fillIn(tr("%n left in the wall, from %1", nullptr, position.wall().size()), wallName(position.options)));
    QStringList counts;
    for (const int tile : position.options.kinds())
        counts << fillIn(tr("%1: %2"), tileName(tile), tr("%n left", nullptr, position.wall().count(tile)));
    setAccessibleDescription(listOf(counts));
    update();
}

void WallStrip::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    QRectF area = QRectF(rect()).adjusted(14, 3, -10, -3);
    const QFont font = uiFont(TextRole::Caption);
    drawFitted(painter, takeLeft(area, scaled(140)), accessibleName(), font, colors().muted, kAlignLeft, 10);

    // A count goes beside its tile where there is room, and else beneath it.
    const qreal step = std::min<qreal>(scaled(64), area.width() / position_.options.kinds().size());
    const bool isBeside = step >= scaled(48);
    for (const int tile : position_.options.kinds()) {
        QRectF cell = takeLeft(area, step);
        const QRectF place = isBeside ? takeLeft(cell, step / 2) : takeTop(cell, cell.height() - font.pixelSize());
        const qreal tall =
            std::min({place.height(), (place.width() - 1) / kTileAspect, static_cast<qreal>(scaled(30))});
        const int left = position_.wall().count(tile);
        drawTile(painter, centredRect(place.center(), {tall * kTileAspect, tall}), tile, left == 0);
        drawFitted(painter, cell, isBeside ? fillIn(u"×%1"_s, left) : toText(left), font, colors().muted,
                   isBeside ? kAlignLeft : Qt::AlignCenter);
    }
}

} // namespace tablemate::ui
