#include "ui/widgets/painted_widgets.h"

#include "ui/style/painting.h"

#include <QKeyEvent>

namespace tablemate::ui {

Card::Card(QLayout* layout, int margin, QColor Colors::* face) : face_(face) {
    if (layout != nullptr)
        setLayoutWithMargin(*this, layout, margin);
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPanel(painter, rect(), kRadius, colors().*face_);
}

FitLabel::FitLabel(const char* name, qreal share, QFont::Weight weight, Qt::Alignment alignment)
    : share_(share), weight_(weight) {
    setObjectName(QLatin1StringView(name));
    setTextFormat(Qt::PlainText);
    setAlignment(alignment);
}

QFont FitLabel::largestFont() const {
    const qreal legible = std::min(scaled(12), height());
    const qreal pixels = std::max(legible, height() * share_);
    return largest_ && pixels > scaled(static_cast<int>(*largest_)) ? uiFont(*largest_, weight_)
                                                                    : drawingFont(pixels, weight_);
}

void FitLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawFitted(painter, rect().adjusted(0, 1, 0, -1), text(), largestFont(), palette().color(foregroundRole()),
               alignment());
}

PaintedButton::PaintedButton(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PaintedButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

} // namespace tablemate::ui
