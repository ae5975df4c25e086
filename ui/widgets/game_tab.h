#pragma once

#include <QWidget>

class QKeyEvent;

namespace tablemate::ui {

/// A tab, or one of its pages, which the window gives its keys and its undo. By default it has a use for neither.
class GameTab : public QWidget {
    Q_OBJECT

public:
    /// The page that keys and undo are for.
    virtual GameTab& pageInFront() { return *this; }

    /// Takes plain keys wherever the focus is, unless text is being edited. Returns whether the key was used.
    virtual bool handleKey(const QKeyEvent& /*key*/) { return false; }

    /// Says why a command is disabled, when its shortcut is pressed.
    virtual void explainDisabled(const QAction& /*command*/) {}

    virtual bool canUndo() const { return false; }
    virtual bool canRedo() const { return false; }
    virtual void undo() {}
    virtual void redo() {}

Q_SIGNALS:
    /// canUndo() or canRedo() may have changed.
    void undoStateChanged();
};

} // namespace tablemate::ui
