#pragma once

#include "ui/style/fitted_text.h"
#include "ui/style/scale.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace tablemate::ui {

/// A scope in which a painter smooths its edges, and after which it is restored.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& painter_;
};

inline QRectF centredRect(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

inline QRectF inset(const QRectF& rect, qreal by) {
    return rect.adjusted(by, by, -by, -by);
}

/// These cut a strip off `rect` and return it.
QRectF takeLeft(QRectF& rect, qreal width);
QRectF takeRight(QRectF& rect, qreal width);
QRectF takeTop(QRectF& rect, qreal height);

/// A rounded rectangle whose outline stays inside `rect`.
void drawPanel(QPainter& painter, const QRectF& rect, qreal radius, const QColor& face, const QColor& outline = {},
               qreal outlineWidth = 1, Qt::PenStyle outlineStyle = Qt::SolidLine);
void drawFocusRing(QPainter& painter, const QRectF& rect, qreal radius);

struct DieLook {
    int face = 1; ///< 0 is blank.
    qreal angle = 0;
    bool forPoints = false;
};

void drawDie(QPainter& painter, const QRectF& rect, DieLook look);

} // namespace tablemate::ui
