#include "ui/threeman/table/seat_button.h"

#include "ui/threeman/table/pieces.h"

namespace tablemate::ui {

void SeatButton::setLook(const Look& look) {
    if (look == look_)
        return;
    look_ = look;
    QStringList parts{toText(look.player.name),
                      fillIn(tr("%1 point(s)", nullptr, look.player.points == 1 ? 1 : 2), look.player.points),
                      fillIn(tr("key %1"), QString(QLatin1Char(look.player.key)))};
    if (look.hasHat)
        parts << tr("the 3-man");
    if (look.hasDice)
        parts << tr("has the dice");
    if (look.player.presence == threeman::Presence::SittingOut)
        parts << tr("sitting out");
    setAccessibleName(parts.join(u", "_s));
    setToolTip(plainToolTip(accessibleName()));
    update();
}

void SeatButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const qreal unit = height();
    const bool away = look_.player.presence != threeman::Presence::Playing;
    const bool outlined = look_.pickable || look_.hasDice;
    const QColor rest = look_.pickable ? colors().accentWash : colors().card;
    drawPanel(painter, rect(), unit * 0.18, underMouse() ? colors().raised : rest,
              outlined ? colors().accentInk : colors().line, outlined ? std::max(2.0, unit * 0.04) : 1,
              look_.pickable && !look_.hasDice ? Qt::DotLine : Qt::SolidLine);
    if (hasFocus())
        drawFocusRing(painter, inset(rect(), 4), unit * 0.14);

    QRectF inner = QRectF(rect()).adjusted(unit * 0.13, unit * 0.09, -unit * 0.1, -unit * 0.07);
    drawAvatar(painter, centredRect(takeLeft(inner, unit * 0.5).center(), {unit * 0.5, unit * 0.5}), look_.id,
               look_.player);
    takeLeft(inner, unit * 0.12);
    const QColor ink = away ? colors().muted : colors().text;
    drawFitted(painter, takeTop(inner, unit * 0.39), toText(look_.player.name),
               uiFont(std::max(12.0, unit * 0.25), QFont::DemiBold), ink, kAlignLeft, 10);
    if (away)
        drawFitted(painter, takeRight(inner, unit * 0.6), tr("away"), uiFont(std::max(10.0, unit * 0.18)), ink,
                   kAlignRight, 9);
    else if (look_.hasDice)
        takeRight(inner, unit * 0.52);
    drawFitted(painter, inner, toText(look_.player.points), uiFont(unit * 0.43, QFont::Bold), ink);
}

} // namespace tablemate::ui
