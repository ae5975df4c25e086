#include "ui/style/fitted_text.h"

#include "engine/base/text.h"
#include "ui/style/painting.h"

#include <QCoreApplication>
#include <QStaticText>

#include <map>
#include <optional>

namespace tablemate::ui {
namespace {

int pixelsOf(const QFont& font) {
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

/// A text laid out on one line. Large text needs no hinting, so one font is scaled to all its sizes, and the others
/// need not be loaded.
struct Line {
    Line(const QString& plain, const QFont& wanted) : font(wanted), text(QString(plain).replace(u'\n', u' ')) {
        constexpr int kLargestHinted = 14;
        constexpr int kMasterSize = 32;
        if (font.pixelSize() > kLargestHinted) {
            scale = qreal{1} * font.pixelSize() / kMasterSize;
            font.setPixelSize(kMasterSize);
            font.setHintingPreference(QFont::PreferNoHinting);
            font.setWeight(std::max(font.weight(), QFont::Medium)); // Strokes come out thinner without hinting.
        }
        text.setTextFormat(Qt::PlainText);
        text.prepare(QTransform::fromScale(scale, scale), font);
    }

    QFont font;
    qreal scale = 1;
    QStaticText text;
};

/// Shaping is most of the cost of a frame, and most of a frame's text was in the last one. The result is good until
/// the next call.
const Line& lineOf(const QString& text, const QFont& font) {
    constexpr std::size_t kMostLines = 1000;
    static std::map<std::pair<QString, QFont>, Line> lines;
    [[maybe_unused]] static const bool goesWithTheFonts = (qAddPostRoutine([] { lines.clear(); }), true);
    if (lines.size() > kMostLines)
        lines.clear();
    return lines.try_emplace({text, font}, text, font).first->second;
}

struct Fit {
    int flags;
    QString text;
};

/// How a text that is too long for one line goes into `room`, if it does.
std::optional<Fit> fitOf(const Line& line, const QRectF& room, bool mayElide) {
    const QFontMetricsF metrics(line.font);
    const QString text = line.text.text();
    // A script from another font can be much taller.
    const bool isTaller = line.text.size().height() > 1.12 * metrics.lineSpacing();
    const qreal spacing = isTaller ? line.text.size().height() : metrics.lineSpacing();
    const int lines = static_cast<int>((room.height() + 2 / line.scale) / spacing);
    const auto wrapsAtSpaces = [&](const QString& shown) {
        const QRectF wrapped = metrics.boundingRect(room, Qt::TextWordWrap, shown);
        return wrapped.width() <= room.width() + 1 && qRound(wrapped.height() / spacing) <= lines;
    };
    if (line.text.size().width() < lines * room.width() && wrapsAtSpaces(text))
        return Fit{Qt::TextWordWrap, text};
    if (!mayElide)
        return std::nullopt;
    // Breaking at spaces wastes up to half a line; breaking a long word, a character a line.
    const QString shown = metrics.elidedText(text, Qt::ElideRight, std::max(1.0, lines - 0.5) * room.width());
    if (lines < 2 || wrapsAtSpaces(shown))
        return Fit{lines < 2 ? Qt::TextSingleLine : Qt::TextWordWrap, shown};
    return Fit{Qt::TextWrapAnywhere,
               metrics.elidedText(text, Qt::ElideRight, lines * (room.width() - line.font.pixelSize()))};
}

QPointF cornerOf(QSizeF size, const QRectF& room, Qt::Alignment alignment) {
    QRectF placed = centredRect(room.center(), size);
    if (!alignment.testFlag(Qt::AlignHCenter))
        alignment.testFlag(Qt::AlignRight) ? placed.moveRight(room.right()) : placed.moveLeft(room.left());
    if (!alignment.testFlag(Qt::AlignVCenter))
        alignment.testFlag(Qt::AlignBottom) ? placed.moveBottom(room.bottom()) : placed.moveTop(room.top());
    return placed.topLeft();
}

} // namespace

qreal textWidth(const QString& text, const QFont& font) {
    const Line& line = lineOf(text, font);
    return line.text.size().width() * line.scale;
}

void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& color,
                Qt::Alignment alignment, int smallest) {
    if (text.isEmpty() || rect.width() < 1)
        return;
    for (int pixels = pixelsOf(font);; pixels = std::max(smallest, pixels * 9 / 10)) {
        font.setPixelSize(pixels);
        const Line& line = lineOf(text, font);
        const QRectF room(rect.topLeft() / line.scale, rect.size() / line.scale);
        const bool isOneLine = line.text.size().width() <= room.width();
        const std::optional<Fit> fit = isOneLine ? std::nullopt : fitOf(line, room, pixels <= smallest);
        if (!isOneLine && !fit)
            continue;
        const PainterScope scope(painter);
        painter.scale(line.scale, line.scale);
        painter.setPen(color);
        painter.setFont(line.font);
        if (fit)
            painter.drawText(room, alignment.toInt() | fit->flags | Qt::TextDontClip, fit->text);
        else
            painter.drawStaticText(cornerOf(line.text.size(), room, alignment), line.text);
        return;
    }
}

} // namespace tablemate::ui
