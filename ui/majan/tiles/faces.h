#pragma once

#include "engine/formats/window_settings.h"

#include <QRectF>

class QPainter;

namespace tablemate::ui {

/// Chooses the look of the digit games. Like the theme, it holds for every tile that is painted from now on.
void setTileFaces(TileFaces faces);

/// What is printed on a tile. It is the same at every size, so that one screen has one style. A picture comes with
/// a digit in the corner, which takes more of a small face. A dimmed face has one colour.
void drawFace(QPainter& painter, const QRectF& face, int tile, bool dimmed);

} // namespace tablemate::ui
