#pragma once

#include <QObject>

#include <functional>

class QAction;
class QKeyEvent;

namespace tablemate::ui {

/// A filter that gives a window's plain keys to `handler` before the focused widget sees them, and makes a held key
/// count once. It also fires the window's shortcuts by the key's place, on layouts where Qt would not.
class KeyRouter : public QObject {
public:
    using Handler = std::function<bool(const QKeyEvent&)>;

    KeyRouter(QWidget* window, Handler handler);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isRepeat(const QKeyEvent& key) const;
    QAction* actionByPlace(const QKeyEvent& key, bool isEditing) const;

    QWidget* window_;
    Handler handler_;
    int releasedKey_ = 0;
    quint64 releasedAt_ = 0;
};

} // namespace tablemate::ui
