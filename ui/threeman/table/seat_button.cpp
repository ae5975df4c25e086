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
    const QColor ink = away ? colors().muted : colors().text;
    const QString name = toText(look_.player.name);
    const QFont nameFont = uiFont(std::max(12.0, unit * 0.27), QFont::Bold);
    // A long name takes the whole width, and the key moves down beside the points.
    const bool isLong = textWidth(name, nameFont) * 0.8 > inner.width() - unit * 0.62;
    if (isLong)
        drawFitted(painter, takeTop(inner, unit * 0.44), name, nameFont, ink, kAlignLeft, 9);
    const qreal avatar = unit * (isLong ? 0.36 : 0.5);
    drawAvatar(painter, centredRect(takeLeft(inner, avatar).center(), {avatar, avatar}), look_.id, look_.player);
    takeLeft(inner, unit * 0.12);
    if (!isLong)
        drawFitted(painter, takeTop(inner, unit * 0.39), name, nameFont, ink, kAlignLeft, 9);
    if (away)
        drawFitted(painter, takeRight(inner, unit * 0.6), tr("away"), uiFont(std::max(10.0, unit * 0.18)), ink,
                   kAlignRight, 9);
    else if (look_.hasDice)
        takeRight(inner, unit * 0.52);
    drawFitted(painter, inner, toText(look_.player.points), uiFont(unit * 0.43, QFont::Bold), ink);
}

} // namespace tablemate::ui
