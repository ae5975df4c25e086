#include "ui/threeman/keys.h"

#include "ui/common/key_router.h"

#include <QKeyEvent>

namespace tablemate::ui {

using namespace threeman;

std::optional<Key> meaningOf(const QKeyEvent& event) {
    if (const int digit = digitOf(event); digit >= 0)
        return Key{Key::Kind::Digit, digit};
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        return Key{Key::Kind::Letter, event.key()};
    switch (event.key()) {
    case Qt::Key_Slash: return Key{Key::Kind::Split};
    case Qt::Key_Backspace: return Key{Key::Kind::Back};
    case Qt::Key_Escape: return Key{Key::Kind::Cancel};
    default: return std::nullopt;
    }
}

} // namespace tablemate::ui
