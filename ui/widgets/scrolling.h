#pragma once

#include <QScrollArea>
#include <QStackedWidget>

class QDialog;
class QScreen;

namespace tablemate::ui {

/// An area that gives its content all its own room. Only when that is less than the content can do with does it scroll,
/// so that nothing is out of reach with large text on a small screen.
class ScrollWhenNeeded : public QScrollArea {
    Q_OBJECT

public:
    enum class WrappedText : std::uint8_t { MayBeSqueezed, GetsItsHeight };

    ScrollWhenNeeded(QLayout* content, WrappedText wrappedText);

    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {100, 60}; }
    int neededHeight(int width) const;
};

/// A stack that needs only as much room as the page that it shows, and at least `least` (before scaling).
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(QSize least = {0, 0});

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

private:
    QSize least_;
};

/// The largest window that fits on a screen with its title bar.
QSize roomOn(const QScreen& screen);

/// Sizes a dialog around its body: at least `wanted` (before scaling), and at most what the screen has room for.
void fitDialog(QDialog& dialog, const ScrollWhenNeeded& body, QSize wanted);

} // namespace tablemate::ui
