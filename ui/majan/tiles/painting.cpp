#include "ui/majan/tiles/painting.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/faces.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

namespace {

// In tile heights.
constexpr qreal kGroupGap = 0.28;
constexpr qreal kWideSlot = 1.55;

constexpr QColor kTileBack(0x2A, 0x8A, 0x66);

} // namespace

void drawTile(QPainter& painter, const QRectF& rect, int tile, bool dimmed) {
    const qreal radius = rect.width() * 0.13;
    const QRectF face = rect.adjusted(0, 0, 0, -rect.height() * 0.06);
    drawPanel(painter, rect.adjusted(0, radius, 0, 0), radius, dimmed ? colors().line : kTileBack);
    drawPanel(painter, face, radius, dimmed ? colors().window : kIvory, dimmed ? colors().line : kIvory.darker(128));
    drawFace(painter, face, tile, dimmed);
}

void drawSlot(QPainter& painter, const QRectF& rect, TileKinds tiles, const QColor& ink) {
    drawPanel(painter, rect, std::min(rect.width(), rect.height()) * 0.13, Qt::transparent, ink,
              rect.height() < 50 ? 1.2 : 1.8, Qt::DashLine);
    const bool isStacked = tiles.size() == 2 && rect.width() < rect.height();
    const QString text = tiles.empty() || tiles.size() > 2 ? u"?"_s : tileChoice(tiles);
    const QStringList lines = isStacked ? text.split(u' ') : QStringList{text};
    const qreal lineHeight = rect.height() * (isStacked ? 0.29 : 0.5);
    QRectF area = centredRect(rect.center(), {rect.width() - 4, lineHeight * static_cast<qreal>(lines.size())});
    for (const QString& line : lines)
        drawFitted(painter, takeTop(area, lineHeight), line, drawingFont(lineHeight * 0.96, QFont::Bold), ink,
                   Qt::AlignCenter, 8);
}

void drawTiles(QPainter& painter, QRectF& area, const std::vector<int>& tiles, bool dimmed) {
    for (const int tile : tiles)
        drawTile(painter, takeLeft(area, area.height() * kTileAspect).adjusted(0, 0, -1, 0), tile, dimmed);
}

void drawTilesToFit(QPainter& painter, QRectF& area, const std::vector<int>& tiles) {
    const qreal tall = std::min(
        area.height(), area.width() / (kTileAspect * static_cast<qreal>(std::max<std::size_t>(1, tiles.size()))));
    QRectF line = centredRect(area.center(), {area.width(), tall});
    drawTiles(painter, line, tiles);
    area.setLeft(line.left());
}

void drawWords(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& ink) {
    drawFitted(painter, takeLeft(area, textWidth(text, font) + area.height() / 4), text, font, ink);
}

void drawArrangement(QPainter& painter, QRectF& area, const Arrangement& arrangement, TileKinds gone) {
    const qreal unit = area.height();
    const bool live = arrangement.isFinished() || arrangement.isLive(gone);
    for (const Group group : arrangement.closed()) {
        drawTiles(painter, area, group.tiles(), !live);
        takeLeft(area, unit * kGroupGap);
    }
    if (arrangement.isFinished())
        return;
    const TileKinds shown = live ? arrangement.finishing - gone : arrangement.finishing;
    const qreal slot = unit * (shown.size() > 1 ? kWideSlot : kTileAspect + 0.1);
    const QRectF open(area.topLeft(),
                      QSizeF(unit * kTileAspect * static_cast<qreal>(arrangement.open.tiles().size()) + slot, unit));
    drawPanel(painter, inset(open, -2), 6, live ? colors().accentWash : colors().card,
              live ? colors().accent : colors().line);
    drawTiles(painter, area, arrangement.open.tiles(), !live);
    drawSlot(painter, inset(takeLeft(area, slot), 1), shown, live ? colors().accentInk : colors().muted);
}

qreal arrangementWidth(int handSize, bool sevenPairs) {
    const int gaps = sevenPairs ? 6 : handSize / 3;
    return handSize * kTileAspect + gaps * kGroupGap + kWideSlot + 0.1;
}

} // namespace tablemate::ui
