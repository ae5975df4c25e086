#pragma once

#include <QWidget>

#include <functional>

/// Sizes in the code are for 14-pixel text in a 1366x768 window. They are multiplied by one scale, which follows the
/// system's font or a larger window, whichever asks for more, with the user's zoom on top. Margins stay as they are.
namespace tablemate::ui {

/// Call it once, with the font that the system gave the application.
void setSystemFont(const QFont& font);
/// `zoomStep` is a value of setting::kZoomStep.
void setScale(int zoomStep, QSize windowSize);

int scaled(qreal pixels);

/// Calls `fit` now, and after each change of scale for as long as `context` lives. Widgets also get a resize event
/// then.
void whenScaled(QObject* context, const std::function<void()>& fit);
void setScaledHeight(QWidget& widget, int height);
/// Sets a minimum size that follows the scale. 0 leaves a side as it is.
void setScaledMinimum(QWidget& widget, int width, int height);

/// What a text is for. The value is its size in pixels before scaling.
enum class TextRole : std::uint8_t { Caption = 12, Body = 14, Emphasis = 16, Heading = 20, Title = 24 };

QFont uiFont(TextRole role, QFont::Weight weight = QFont::Normal);
QFont notationFont(TextRole role);
void setTextRole(QWidget& widget, TextRole role, QFont::Weight weight = QFont::Normal);
/// This font is for lettering that is part of a drawing, such as a seat or a tile, and takes its size from that.
QFont drawingFont(qreal pixels, QFont::Weight weight = QFont::Normal);

} // namespace tablemate::ui
