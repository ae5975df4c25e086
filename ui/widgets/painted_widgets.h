#pragma once

#include "ui/widgets/controls.h"

#include <optional>

namespace tablemate::ui {

/// A rounded panel.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QLayout* layout = nullptr, int margin = kGap, QColor Colors::* face = &Colors::card);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Colors::* face_;
};

/// A label whose text is as large as `share` of its height, or as large as fits.
class FitLabel : public QLabel {
    Q_OBJECT

public:
    FitLabel(const char* name, qreal share, QFont::Weight weight, Qt::Alignment alignment = Qt::AlignCenter);

    /// However much room it has, the text is no larger than this.
    void setLargest(TextRole role) { largest_ = role; }
    QFont largestFont() const;

    QSize sizeHint() const override { return {1, 1}; }
    QSize minimumSizeHint() const override { return {1, 1}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal share_;
    QFont::Weight weight_;
    std::optional<TextRole> largest_;
};

/// A real button, with focus and an accessible name, that paints itself.
class PaintedButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit PaintedButton(QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace tablemate::ui
