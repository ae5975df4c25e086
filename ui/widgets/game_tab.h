#pragma once

#include <QWidget>

class QKeyEvent;

namespace tablemate::ui {

/// What the main window needs from each game. Each has its own keys and its own undo history.
class GameTab : public QWidget {
    Q_OBJECT

public:
    /// Called for plain keys wherever the focus is, unless text is being edited. Returns whether the key was used.
    virtual bool handleKey(const QKeyEvent& key) = 0;

    /// Called when the shortcut of a disabled command is pressed.
    virtual void explainDisabled(const QAction& /*command*/) {}

    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

Q_SIGNALS:
    /// canUndo() or canRedo() may have changed.
    void undoStateChanged();
};

} // namespace tablemate::ui
