#pragma once

#include <QWidget>

namespace tablemate::ui {

/// Has a screen reader say `text`, if `source` is showing. What is announced in one turn of the
/// event loop is said as one, since a reader drops a message for the next.
void announce(QWidget& source, const QString& text);

/// Escapes a tooltip's text, which Qt would otherwise search for markup.
QString plainToolTip(const QString& text);
/// Without a description, a screen reader would be given the tooltip's markup.
void setPlainToolTip(QWidget& widget, const QString& text);

} // namespace tablemate::ui
