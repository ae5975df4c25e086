#pragma once

#include <QObject>

class QWidget;

namespace tablemate::ui {

/// A filter that makes a row of buttons one Tab stop. The left and right arrows move within it.
class RovingFocus : public QObject {
public:
    RovingFocus(QObject* parent, QList<QWidget*> buttons, QWidget* home);

    /// Call it after the row has changed under the focus.
    void takeFocus() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeStop(QWidget* button);
    void replaceLostStop();

    QList<QWidget*> buttons_;
    QWidget* home_; ///< The first choice when the stop is hidden or disabled.
    QWidget* stop_ = nullptr;
};

} // namespace tablemate::ui
