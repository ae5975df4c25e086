#pragma once

#include "engine/formats/window_settings.h"

#include <QRectF>

class QPainter;

namespace tablemate::ui {

/// Chooses the look of the digit games. Like the theme, it holds for every tile that is painted from now on.
void setTileFaces(TileFaces faces);

/// What is printed on a tile. A picture comes with a small digit in the corner, and gives way to the digit
/// on the smallest tiles, with the sign of its suit if it has one. A dimmed face has one colour.
void drawFace(QPainter& painter, const QRectF& face, int tile, bool dimmed);

} // namespace tablemate::ui
