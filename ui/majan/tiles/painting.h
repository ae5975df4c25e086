#pragma once

#include "engine/majan/arrangement.h"
#include "ui/style/painting.h"

namespace tablemate::ui {

inline constexpr qreal kTileAspect = 0.74; ///< Width over height.

/// A dimmed tile takes the theme's colours, so that it recedes and can still be read.
void drawTile(QPainter& painter, const QRectF& rect, int tile, bool dimmed = false);

/// The dashed place of a tile that is still to come, with the tiles that fit it, or "?" if none is given.
void drawSlot(QPainter& painter, const QRectF& rect, majan::TileKinds tiles, const QColor& ink);

/// These draw from the left of `area` at its full height, and cut what they used off it.
void drawTiles(QPainter& painter, QRectF& area, const std::vector<int>& tiles, bool dimmed = false);
/// As small as it takes for all of them.
void drawTilesToFit(QPainter& painter, QRectF& area, const std::vector<int>& tiles);
void drawWords(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& ink);
/// `gone` are the tiles with no copy left.
void drawArrangement(QPainter& painter, QRectF& area, const majan::Arrangement& arrangement, majan::TileKinds gone);

/// The width of an arrangement of a hand of this size, in tile heights.
qreal arrangementWidth(int handSize, bool sevenPairs);

} // namespace tablemate::ui
