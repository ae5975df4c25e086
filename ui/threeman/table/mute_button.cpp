#include "ui/threeman/table/mute_button.h"

#include "ui/style/painting.h"

#include <QAction>

namespace tablemate::ui {

MuteButton::MuteButton(QAction* mute) {
    setObjectName("mute"_L1);
    setAccessibleName(captionOf(mute->text()));
    setToolTip(fillIn(u"%1 (%2)"_s, captionOf(mute->text()), mute->shortcut().toString(QKeySequence::NativeText)));
    setCheckable(true);
    setChecked(mute->isChecked());
    connect(this, &QAbstractButton::clicked, mute, &QAction::trigger);
    connect(mute, &QAction::toggled, this, &QAbstractButton::setChecked);
}

void MuteButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (underMouse())
        drawPanel(painter, rect(), 7, colors().card);
    if (hasFocus())
        drawFocusRing(painter, rect(), 7);
    const QColor ink = isChecked() ? colors().danger : colors().muted;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({QPointF(-10, -3), {-7, -3}, {-2, -7}, {-2, 7}, {-7, 3}, {-10, 3}}));
    if (isChecked()) {
        painter.drawLine(QPointF(3, -3.5), QPointF(10, 3.5));
        painter.drawLine(QPointF(3, 3.5), QPointF(10, -3.5));
        return;
    }
    constexpr int kDegree = 16;
    for (const qreal radius : {6.0, 11.0})
        painter.drawArc(centredRect({-2, 0}, QSizeF(radius, radius) * 2), -42 * kDegree, 84 * kDegree);
}

} // namespace tablemate::ui
