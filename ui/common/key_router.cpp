#include "ui/common/key_router.h"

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

int digitOf(const QKeyEvent& key) {
    return key.key() <= 0xFFFF ? QChar::digitValue(static_cast<char32_t>(key.key())) : -1;
}

KeyRouter::KeyRouter(QWidget* window, Handler handler)
    : QObject(window), window_(window), handler_(std::move(handler)) {
    qApp->installEventFilter(this);
}

bool KeyRouter::isRepeat(const QKeyEvent& key) const {
    // X repeats a key as a release and a press at the same instant, and Qt does not always mark them.
    const bool followsOwnRelease = key.key() == releasedKey_ && key.timestamp() == releasedAt_;
    return key.isAutoRepeat() || (followsOwnRelease && QGuiApplication::platformName() == u"xcb");
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    // An unused key visits each parent in turn. It is looked at once, where it arrives.
    const QWidget* receiver = window_->focusWidget() != nullptr ? window_->focusWidget() : window_;
    if (watched != receiver || editsText(receiver))
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        releasedKey_ = key.key();
        releasedAt_ = key.timestamp();
        return false;
    }
    if (isRepeat(key) && !movesAround(key.key())) {
        event->accept(); // Which also keeps a shortcut from firing.
        return true;
    }
    // Shift is allowed: some layouts need it for the digits.
    const bool plain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return type == QEvent::KeyPress && plain && handler_(key);
}

} // namespace tablemate::ui
