#include "ui/style/scale.h"

#include "ui/style/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPointer>
#include <QResizeEvent>
#include <QScreen>

#include <algorithm>
#include <array>

namespace tablemate::ui {

class ScaleNotifier : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void changed();
};

namespace {

constexpr qreal kUsualPixels = 14;

struct Scaling {
    qreal system = 1;
    qreal zoom = 1;
    qreal total = 1;
    ScaleNotifier notifier;
};

Scaling& scaling() {
    static Scaling one;
    return one;
}

qreal fitOf(QSize windowSize) {
    return std::min(windowSize.width() / 1366.0, windowSize.height() / 745.0);
}

/// In steps, so that dragging a window's edge does not lay everything out afresh for each pixel.
qreal growthFor(QSize windowSize) {
    for (const qreal step : {1.7, 1.4, 1.28, 1.14})
        if (fitOf(windowSize) >= step + 0.02)
            return step;
    return 1;
}

qreal pixelsPerPoint() {
    return QGuiApplication::primaryScreen()->logicalDotsPerInchY() / 72;
}

void applyFont(QFont font) {
    font.setPointSizeF(qRound(kUsualPixels * uiScale()) / pixelsPerPoint());
    QApplication::setFont(font);
}

} // namespace

void setSystemFont(const QFont& font) {
    const qreal pixels = font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * pixelsPerPoint();
    // The usual 11 points are close enough, and keep the usual layout.
    scaling().system = pixels < 15 ? 1 : pixels / kUsualPixels;
    scaling().total = scaling().zoom * scaling().system;
    applyFont(font);
}

void setScale(int zoomStep, QSize windowSize) {
    constexpr std::array kBodyPixels{12, 14, 16, 20, 24, 32};
    const qreal zoom = kBodyPixels.at(static_cast<std::size_t>(zoomStep)) / kUsualPixels;
    Scaling& now = scaling();
    const qreal total = zoom * std::max(now.system, growthFor(windowSize));
    if (zoom == now.zoom && total == now.total)
        return;
    now.zoom = zoom;
    now.total = total;
    applyFont(QApplication::font());
    Q_EMIT now.notifier.changed();
    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        if (widget == nullptr || widget->testAttribute(Qt::WA_PendingResizeEvent))
            continue;
        QResizeEvent refit(widget->size(), widget->size());
        QCoreApplication::sendEvent(widget, &refit);
        widget->updateGeometry();
        widget->update();
    }
}

qreal uiScale() {
    return scaling().total;
}

int scaled(qreal pixels) {
    return qRound(pixels * uiScale());
}

qreal windowScale(const QWidget& widget) {
    const Scaling& now = scaling();
    return now.zoom * std::max(now.system > 1 ? now.system : 0.9, std::min(fitOf(widget.window()->size()), 1.7));
}

void whenScaled(QObject* context, const std::function<void()>& fit) {
    fit();
    QObject::connect(&scaling().notifier, &ScaleNotifier::changed, context, fit);
}

void setTextSize(QWidget& widget, qreal pixels, QFont::Weight weight) {
    whenScaled(&widget, [&widget, pixels, weight] { widget.setFont(uiFont(pixels * uiScale(), weight)); });
}

void setScaledHeight(QWidget& widget, int height) {
    whenScaled(&widget, [&widget, height] { widget.setFixedHeight(scaled(height)); });
}

void setScaledMinimum(QWidget& widget, int width, int height) {
    whenScaled(&widget, [&widget, width, height] {
        if (width > 0)
            widget.setMinimumWidth(scaled(width));
        if (height > 0)
            widget.setMinimumHeight(scaled(height));
    });
}

QRectF zoomedIn(QPainter& painter, const QRectF& rect) {
    painter.scale(uiScale(), uiScale());
    return {rect.topLeft() / uiScale(), rect.size() / uiScale()};
}

} // namespace tablemate::ui

#include "scale.moc"
