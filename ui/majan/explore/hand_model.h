#pragma once

#include "engine/base/settings.h"
#include "engine/formats/majan/hand_text.h"
#include "ui/majan/undo_stack.h"

#include <QObject>

namespace tablemate::ui {

/// The hand being explored and the tiles seen, with their own undo history. They are kept between runs.
class HandModel : public QObject, public UndoStack<HandTiles> {
    Q_OBJECT

public:
    HandModel(Settings& settings, majan::Options options);

    /// As tiles of the set in force, if they can be.
    HandTiles tiles() const { return current().in(options_.set); }
    majan::Options options() const { return options_; }
    majan::Position position() const { return tiles().position(options_); }
    /// Whether the hand is in the tile set, and of a size that has an answer.
    bool hasAnswer() const;
    bool fits() const;
    majan::TileKinds discarded() const { return majan::Hand::of(tiles().discarded).kinds(); }

    /// Why no copy of the tile can leave the wall, or join the hand. Nothing if it can.
    QString refusalToTake(int tile) const;
    QString refusalToAdd(int tile) const;

    /// `amend` folds the change into the last one, so that a burst of typing is undone as one.
    void setTiles(const HandTiles& tiles, bool amend = false);
    /// One of the three lists of HandTiles.
    using Pile = std::vector<int> HandTiles::*;
    void add(Pile pile, int tile);
    /// Returns the pile's latest copy of the tile to the wall.
    void remove(Pile pile, int tile);
    /// `draw` is -1 for a discard alone.
    void swap(int draw, int discard);
    void setOptions(majan::Options options);

Q_SIGNALS:
    void changed() override;

private:
    majan::Options options_;
};

} // namespace tablemate::ui
