#pragma once

#include "engine/formats/window_settings.h"

#include <QFont>
#include <QWidget>

#include <functional>

/// Sizes in the code are for 14-pixel text in a 1366x768 window. They are multiplied by one scale, which follows the
/// system's font or a larger window, whichever asks for more, with the user's zoom on top. Margins stay as they are.
namespace tablemate::ui {

/// Once, with the font that the system gave the application.
void setSystemFont(const QFont& font);
/// `zoomStep` is a value of setting::kZoomStep.
void setScale(int zoomStep, QSize windowSize);

qreal uiScale();
int scaled(qreal pixels);
/// For painted rows. Much like uiScale(), but it follows the widget's own window, and smoothly.
qreal windowScale(const QWidget& widget);

/// Calls `fit` now, and after each change of scale for as long as `context` lives. Widgets also get a resize event
/// then.
void whenScaled(QObject* context, const std::function<void()>& fit);
void setTextSize(QWidget& widget, qreal pixels, QFont::Weight weight = QFont::Normal);
void setScaledHeight(QWidget& widget, int height);
/// 0 leaves a side as it is.
void setScaledMinimum(QWidget& widget, int width, int height);

/// Scales the painter, and returns `rect` in its new units.
QRectF zoomedIn(QPainter& painter, const QRectF& rect);

} // namespace tablemate::ui
