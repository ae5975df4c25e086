#pragma once

#include <QObject>

class QWidget;

namespace tablemate::ui {

/// Makes a row of buttons one Tab stop. The left and right arrows move within it.
class RovingFocus : public QObject {
public:
    RovingFocus(QObject* parent, QList<QWidget*> buttons, QWidget* home);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeStop(QWidget* button);

    QList<QWidget*> buttons_;
    QWidget* home_; ///< The stop when the last one is hidden or disabled.
};

} // namespace tablemate::ui
