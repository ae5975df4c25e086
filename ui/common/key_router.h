#pragma once

#include <QObject>

#include <functional>

class QKeyEvent;

namespace tablemate::ui {

/// The digit that a key types, or -1.
int digitOf(const QKeyEvent& key);

/// Gives a window's plain keys to `handler` before the focused widget sees them, and makes a held key count once.
class KeyRouter : public QObject {
public:
    using Handler = std::function<bool(const QKeyEvent&)>;

    KeyRouter(QWidget* window, Handler handler);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isRepeat(const QKeyEvent& key) const;

    QWidget* window_;
    Handler handler_;
    int releasedKey_ = 0;
    quint64 releasedAt_ = 0;
};

} // namespace tablemate::ui
