#include "ui/threeman/table/die_button.h"

#include "ui/style/painting.h"

#include <QInputEvent>
#include <QScopedValueRollback>

namespace tablemate::ui {

DieButton::DieButton(int face) : face_(face) {
    setObjectName(fillIn(u"die%1"_s, face));
    setAccessibleName(fillIn(tr("Die %1"), face));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void DieButton::setForPoints(bool forPoints) {
    if (std::exchange(forPoints_, forPoints) != forPoints)
        update();
}

bool DieButton::event(QEvent* event) {
    const auto* input = event->isInputEvent() ? static_cast<QInputEvent*>(event) : nullptr;
    const QScopedValueRollback during(eventTime_,
                                      input != nullptr ? static_cast<qint64>(input->timestamp()) : eventTime_);
    return PaintedButton::event(event);
}

void DieButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const qreal side = std::min(width(), height());
    const QRectF square = centredRect(QRectF(rect()).center(), {side, side});
    if (hasFocus())
        drawFocusRing(painter, square, side * 0.24);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    if (isChecked() && !hasFocus())
        drawPanel(painter, square, side * 0.24, Qt::transparent, colors().accentInk, 2);
    const qreal lift = isDown() ? 1 : (underMouse() && isEnabled() ? -2 : -1);
    drawDie(painter, inset(square, side * 0.07).translated(0, lift), {face_, 0, forPoints_ || isChecked()});
}

} // namespace tablemate::ui
