#include "ui/widgets/key_router.h"

#include "ui/platform/key_places.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace tablemate::ui {
namespace {

bool editsText(const QWidget* widget) {
    return widget != nullptr && (widget->inherits("QLineEdit") || widget->inherits("QAbstractSpinBox") ||
                                 widget->inherits("QPlainTextEdit") || widget->inherits("QMenuBar"));
}

bool movesAround(int key) {
    return (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Tab || key == Qt::Key_Backtab;
}

} // namespace

KeyRouter::KeyRouter(QWidget* window, Handler handler)
    : QObject(window), window_(window), handler_(std::move(handler)) {
    qApp->installEventFilter(this);
}

bool KeyRouter::isRepeat(const QKeyEvent& key) const {
    // X repeats a key as a release and a press at the same instant, and Qt does not always mark them. Keys that have
    // been through a screen reader have no time at all.
    const bool followsOwnRelease = key.key() == releasedKey_ && key.timestamp() == releasedAt_ && releasedAt_ != 0;
    return key.isAutoRepeat() || (followsOwnRelease && QGuiApplication::platformName() == u"xcb");
}

QAction* KeyRouter::actionByPlace(const QKeyEvent& key, bool isEditing) const {
    // A text field has its own uses for Ctrl and a letter.
    if (keyOf(key) == key.key() || !key.modifiers().testFlag(Qt::ControlModifier) || isKeypadWithoutNumLock(key) ||
        (isEditing && digitOf(key) < 0))
        return nullptr;
    const QKeySequence wanted(QKeyCombination(key.modifiers(), static_cast<Qt::Key>(keyOf(key))));
    for (QAction* action : window_->actions())
        if (action->isEnabled() && action->shortcuts().contains(wanted))
            return action;
    return nullptr;
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    // An unused key visits each parent in turn. It is looked at once, where it arrives.
    const QWidget* receiver = window_->focusWidget() != nullptr ? window_->focusWidget() : window_;
    if (watched != receiver)
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        releasedKey_ = key.key();
        releasedAt_ = key.timestamp();
        return false;
    }
    if (QAction* action = actionByPlace(key, editsText(receiver))) {
        event->accept(); // Otherwise Ctrl+1 on a Czech keyboard would also be Ctrl+plus.
        if (type == QEvent::KeyPress && !isRepeat(key))
            action->trigger();
        return true;
    }
    if (editsText(receiver))
        return false;
    if (isRepeat(key) && !movesAround(keyOf(key))) {
        event->accept(); // This also keeps a shortcut from firing.
        return true;
    }
    // Shift is allowed: some layouts need it for the digits.
    const bool plain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return type == QEvent::KeyPress && plain && handler_(key);
}

} // namespace tablemate::ui
