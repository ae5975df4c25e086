#include "ui/common/painting.h"

#include <array>
#include <optional>

namespace tablemate::ui {
namespace {

int smallerTypeSize(int pixels) {
    int wanted = pixels - 1;
    while (wanted > 1 && typeSize(wanted) >= pixels)
        --wanted;
    return typeSize(wanted);
}

/// Large text needs no hinting, so one font serves for all its sizes, and the others need not be loaded.
struct ScaledFont {
    explicit ScaledFont(QFont wanted) : font(std::move(wanted)) {
        constexpr int kLargestHinted = 14;
        constexpr int kMasterSize = 32;
        if (font.pixelSize() <= kLargestHinted)
            return;
        scale = qreal{1} * font.pixelSize() / kMasterSize;
        font.setPixelSize(kMasterSize);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setWeight(std::max(font.weight(), QFont::Medium)); // Strokes come out thinner without hinting.
    }

    QFont font;
    qreal scale = 1;
};

struct Fit {
    int flags;
    QString text;
};

/// How the text goes into `room` at this size, if it does.
std::optional<Fit> fitOf(const QString& text, const QFont& font, const QRectF& room, bool mayElide) {
    const QFontMetricsF metrics(font);
    const qreal length = metrics.horizontalAdvance(text);
    const int lines = static_cast<int>((room.height() + 2) / metrics.lineSpacing());
    if (length <= room.width())
        return Fit{Qt::TextSingleLine, text};
    const auto wrapsAtSpaces = [&](const QString& shown) {
        const QRectF wrapped = metrics.boundingRect(room, Qt::TextWordWrap, shown);
        return wrapped.width() <= room.width() + 1 && qRound(wrapped.height() / metrics.lineSpacing()) <= lines;
    };
    if (length < lines * room.width() && wrapsAtSpaces(text))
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

QRectF takeLeft(QRectF& rect, qreal width) {
    const QRectF strip(rect.topLeft(), QSizeF(width, rect.height()));
    rect.setLeft(strip.right());
    return strip;
}

QRectF takeRight(QRectF& rect, qreal width) {
    rect.setRight(rect.right() - width);
    return {rect.topRight(), QSizeF(width, rect.height())};
}

QRectF takeTop(QRectF& rect, qreal height) {
    const QRectF strip(rect.topLeft(), QSizeF(rect.width(), height));
    rect.setTop(strip.bottom());
    return strip;
}

void drawPanel(QPainter& painter, const QRectF& rect, qreal radius, const QColor& face, const QColor& outline,
               qreal outlineWidth, Qt::PenStyle outlineStyle) {
    const PainterScope scope(painter);
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth, outlineStyle) : QPen(Qt::NoPen));
    painter.setBrush(face.alpha() == 0 ? QBrush() : QBrush(face));
    painter.drawRoundedRect(inset(rect, outline.isValid() ? outlineWidth / 2 : 0), radius, radius);
}

void drawVeil(QPainter& painter, const QRectF& rect, QColor background) {
    background.setAlpha(160);
    painter.fillRect(rect.toAlignedRect(), background);
}

void drawFocusRing(QPainter& painter, const QRectF& rect, qreal radius) {
    drawPanel(painter, rect, radius, Qt::transparent, colors().text, 2);
}

qreal textWidth(const QString& text, const QFont& font) {
    const ScaledFont scaled(font);
    return QFontMetricsF(scaled.font).horizontalAdvance(text) * scaled.scale;
}

void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& color,
                Qt::Alignment alignment, int smallest) {
    if (text.isEmpty() || rect.width() < 1)
        return;
    for (int pixels = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();;
         pixels = std::max(smallest, smallerTypeSize(pixels))) {
        font.setPixelSize(pixels);
        const ScaledFont scaled(font);
        const QRectF room(rect.topLeft() / scaled.scale, rect.size() / scaled.scale);
        if (const std::optional<Fit> fit = fitOf(text, scaled.font, room, pixels <= smallest)) {
            const PainterScope scope(painter);
            painter.scale(scaled.scale, scaled.scale);
            painter.setPen(color);
            painter.setFont(scaled.font);
            painter.drawText(room, alignment.toInt() | fit->flags | Qt::TextDontClip, fit->text);
            return;
        }
    }
}

void drawDie(QPainter& painter, const QRectF& rect, DieLook look) {
    // One bit for each place of a three-by-three grid.
    static constexpr std::array<unsigned, 7> kPips{
        0, 0b000'010'000, 0b100'000'001, 0b100'010'001, 0b101'000'101, 0b101'010'101, 0b101'101'101};
    const PainterScope scope(painter);
    const qreal side = rect.width();
    const QColor face = look.forPoints ? colors().accent : kIvory;
    painter.translate(rect.center());
    painter.rotate(look.angle);
    const QRectF body = centredRect({}, {side, side});
    drawPanel(painter, body.translated(0, side * 0.05), side * 0.2, face.darker(140));
    drawPanel(painter, body, side * 0.2, face, face.darker(125));
    painter.setPen(Qt::NoPen);
    painter.setBrush(kInk);
    const qreal radius = side * (side < 36 ? 0.095 : 0.085);
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            if ((kPips.at(static_cast<std::size_t>(look.face)) >> (3 * row + column) & 1U) != 0)
                painter.drawEllipse(QPointF(column - 1, row - 1) * side * 0.25, radius, radius);
}

} // namespace tablemate::ui
