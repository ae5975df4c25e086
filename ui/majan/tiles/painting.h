#pragma once

#include "ui/majan/tiles/grouped_hand.h"
#include "ui/style/painting.h"

namespace tablemate::ui {

inline constexpr qreal kTileAspect = 0.74; ///< Width over height.

/// A dimmed tile takes the theme's colours, so that it recedes and can still be read.
void drawTile(QPainter& painter, const QRectF& rect, int tile, bool dimmed = false);
void drawTileBack(QPainter& painter, const QRectF& rect);

/// The dashed place of a tile that is still to come, with the tiles that fit it, or "?" if none is given.
void drawSlot(QPainter& painter, const QRectF& rect, majan::TileKinds tiles, const QColor& ink);

/// These draw from the left of `area` at its full height, and cut what they used off it.
void drawTiles(QPainter& painter, QRectF& area, const std::vector<int>& tiles, bool dimmed = false);
/// Makes the tiles as small as it takes for all of them to fit.
void drawTilesToFit(QPainter& painter, QRectF& area, const std::vector<int>& tiles);
void drawWords(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& ink);

/// Says where each part lies on a line of tiles. An open part includes its empty place.
std::vector<QRectF> placesOf(const GroupedHand& hand, QRectF line);
/// The unit is a tile's height.
qreal widthOf(const GroupedHand& hand);
/// `pointedAt` is the index of a part, or -1.
void drawGrouped(QPainter& painter, const QRectF& line, const GroupedHand& hand, int pointedAt = -1);

} // namespace tablemate::ui
