#pragma once

#include "engine/base/settings.h"
#include "engine/majan/review.h"
#include "ui/majan/undo_stack.h"

#include <QObject>

namespace tablemate::ui {

/// The deal being played and its review so far, with their own undo history. It is kept between runs.
class DealModel : public QObject {
    Q_OBJECT

public:
    /// Resumes the last deal, or starts one under these options.
    DealModel(Settings& settings, majan::Options options);

    const majan::Deal& deal() const { return states_.current().deal; }
    const majan::Review& review() const { return states_.current().review; }
    /// The hand, with a tile just drawn last.
    std::vector<int> tiles() const;

    void start(const majan::Deal& deal);
    void startRandom(majan::Options options);
    /// Plays on from a hand of one's own, with its first tile drawn.
    void startFrom(const majan::Position& position);
    /// These need what majan::Deal's do.
    void draw();
    void discard(int digit);

    bool canUndo() const { return states_.canUndo(); }
    bool canRedo() const { return states_.canRedo(); }
    void undo();
    void redo();

Q_SIGNALS:
    void changed();

private:
    struct State {
        majan::Deal deal;
        majan::Review review;
    };

    DealModel(Settings& settings, const majan::Deal& resumed);

    static State reviewed(const majan::Deal& deal, majan::Review earlier = {});
    void push(State state);

    std::mt19937 random_;
    UndoStack<State> states_;
};

} // namespace tablemate::ui
