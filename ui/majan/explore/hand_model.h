#pragma once

#include "majan/advice.h"

#include <QObject>

namespace tablemate::ui {

/// The hand being explored, in the order its tiles came, with its own undo history.
class HandModel : public QObject {
    Q_OBJECT

public:
    const std::vector<int>& tiles() const { return history_[cursor_]; }
    majan::Hand hand() const { return majan::Hand::of(tiles()); }
    majan::Options options() const { return options_; }

    /// Why the digit cannot be added, or nothing.
    QString refusalToAdd(int digit) const;

    /// `amend` folds the change into the last one, so that a burst of typing is undone as one.
    void setTiles(const std::vector<int>& tiles, bool amend = false);
    void add(int digit);
    void remove(int digit);
    void removeLast();
    void follow(const majan::Advice& advice);
    void setOptions(majan::Options options);

    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < history_.size(); }
    void undo();
    void redo();

Q_SIGNALS:
    void changed();

private:
    std::vector<std::vector<int>> history_{{}};
    std::size_t cursor_ = 0;
    majan::Options options_;
};

} // namespace tablemate::ui
