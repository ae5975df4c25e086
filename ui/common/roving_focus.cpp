#include "ui/common/roving_focus.h"

#include <QKeyEvent>
#include <QWidget>

namespace tablemate::ui {

RovingFocus::RovingFocus(QObject* parent, QList<QWidget*> buttons, QWidget* home)
    : QObject(parent), buttons_(std::move(buttons)), home_(home) {
    for (QWidget* button : std::as_const(buttons_))
        button->installEventFilter(this);
    makeStop(home);
}

void RovingFocus::makeStop(QWidget* button) {
    for (QWidget* each : std::as_const(buttons_))
        each->setFocusPolicy(each == button ? Qt::TabFocus : Qt::NoFocus);
}

bool RovingFocus::eventFilter(QObject* watched, QEvent* event) {
    auto* button = static_cast<QWidget*>(watched);
    const bool mayHaveGone = event->type() == QEvent::HideToParent || event->type() == QEvent::EnabledChange;
    if (mayHaveGone && button->focusPolicy() == Qt::TabFocus)
        makeStop(home_);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right)
        return false;
    const qsizetype stride = key == Qt::Key_Right ? 1 : buttons_.size() - 1;
    QWidget* next = button;
    do {
        next = buttons_[(buttons_.indexOf(next) + stride) % buttons_.size()];
    } while (next != button && (!next->isVisible() || !next->isEnabled()));
    makeStop(next);
    next->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace tablemate::ui
