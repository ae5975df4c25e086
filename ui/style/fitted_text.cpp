#include "ui/style/fitted_text.h"

#include "engine/base/text.h"
#include "ui/style/painting.h"

#include <optional>

namespace tablemate::ui {
namespace {

struct Fit {
    int flags;
    QString text;
};

/// How a text goes into `room`, if it does.
std::optional<Fit> fitOf(const QString& text, const QFont& font, const QRectF& room, bool mayElide) {
    const QFontMetricsF metrics(font);
    if (metrics.horizontalAdvance(text) <= room.width())
        return Fit{Qt::TextSingleLine, text};
    const QSizeF line = metrics.size(Qt::TextSingleLine, text); // A script from another font can be much taller.
    const int lines = static_cast<int>((room.height() + 2) / line.height());
    const auto wrapsAtSpaces = [&](const QString& shown) {
        const QRectF wrapped = metrics.boundingRect(room, Qt::TextWordWrap, shown);
        return wrapped.width() <= room.width() + 1 && qRound(wrapped.height() / line.height()) <= lines;
    };
    if (line.width() < lines * room.width() && wrapsAtSpaces(text))
        return Fit{Qt::TextWordWrap, text};
    if (!mayElide)
        return std::nullopt;
    // Breaking at spaces wastes up to half a line; breaking a long word, a character a line.
    const QString shown = metrics.elidedText(text, Qt::ElideRight, std::max(1.0, lines - 0.5) * room.width());
    if (lines < 2 || wrapsAtSpaces(shown))
        return Fit{lines < 2 ? Qt::TextSingleLine : Qt::TextWordWrap, shown};
    return Fit{Qt::TextWrapAnywhere,
               metrics.elidedText(text, Qt::ElideRight, lines * (room.width() - font.pixelSize()))};
}

} // namespace

qreal textWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

void drawFitted(QPainter& painter, const QRectF& rect, QString text, QFont font, const QColor& color,
                Qt::Alignment alignment, int smallest) {
    if (text.isEmpty() || rect.width() < 1)
        return;
    text.replace(u'\n', u' ');
    int pixels = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
    std::optional<Fit> fit;
    for (; !fit; pixels = std::max(smallest, pixels * 9 / 10)) {
        font.setPixelSize(pixels);
        fit = fitOf(text, font, rect, pixels <= smallest);
    }

    const PainterScope scope(painter);
    painter.setPen(color);
    painter.setFont(font);
    painter.drawText(rect, alignment.toInt() | fit->flags | Qt::TextDontClip, fit->text);
}

} // namespace tablemate::ui
