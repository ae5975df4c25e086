#pragma once

#include "engine/base/settings.h"
#include "engine/formats/majan/hand_text.h"
#include "ui/majan/tiles/grouped_hand.h"
#include "ui/majan/undo_stack.h"

#include <QObject>

namespace tablemate::ui {

struct ExploredHand {
    HandTiles tiles;
    majan::Options options;
    bool isAsked = false; ///< It is meant as it stands, even if it is short.
    int added = -1;       ///< The tile that this step added to the hand, if it added one.
};

/// The hand being explored and the tiles seen, with their own undo history. They are kept between runs.
class HandModel : public QObject, public UndoStack<ExploredHand> {
    Q_OBJECT

public:
    HandModel(Settings& settings, majan::Options options);

    /// Returns the hand as tiles of the set in force, if they can be.
    HandTiles tiles() const { return current().tiles.in(options().set); }
    majan::Options options() const { return current().options; }
    majan::Position position() const { return tiles().position(options()); }
    /// Says whether the hand is in the tile set.
    bool fits() const;
    /// Says whether it fits, and is of a size that has an answer.
    bool canBeAnswered() const;
    /// A short hand is on its way to a full one, until its answer is asked for.
    bool hasAnswer() const { return canBeAnswered() && (current().isAsked || tiles().size() >= majan::kFullHand); }
    bool isBuilding() const { return fits() && !hasAnswer(); }
    bool isFinished() const;
    bool mustDiscard() const { return tiles().size() == majan::kMaxTiles && hasAnswer() && !isFinished(); }
    /// The tiles that would be held in a full hand beside the called sets.
    int fullSize() const { return majan::kFullHand - 3 * static_cast<int>(tiles().called.size()); }
    majan::TileKinds discarded() const { return majan::Hand::of(tiles().discarded).kinds(); }

    /// The tile that the last step added. Taking it out again is no discard.
    int added() const { return current().added; }
    /// Groups the hand as it would be with `tile` added. -1 adds none.
    GroupedHand groupsWith(int tile) const;
    /// Sums those groups up, as in "2 of 4 sets, and the pair".
    QString progressWith(int tile) const;
    /// The sets with this tile in them that could be called, with full tiles.
    std::vector<std::vector<int>> callsWith(int tile) const;

    /// These say why no copy of the tile can leave the wall, or join the hand. They return nothing if one can.
    QString refusalToTake(int tile) const;
    QString refusalToAdd(int tile) const;

    /// `amend` folds the change into the last one, so that a burst of typing is undone as one.
    void setHand(const ExploredHand& hand, bool amend = false);
    /// Sets the hand, and switches to another tile set if the hand needs one.
    void open(const ExploredHand& chosen, bool amend = false);
    /// Says whether the hand would still be the one that was asked about, if it had these tiles.
    bool staysAsked(const HandTiles& next) const;
    void setTiles(const HandTiles& tiles) { setHand({tiles, options(), staysAsked(tiles)}); }
    void ask() { setHand({current().tiles, options(), true}); }
    /// One of the three lists of HandTiles.
    using Pile = std::vector<int> HandTiles::*;
    void add(Pile pile, int tile);
    /// Returns the pile's latest copy of the tile to the wall.
    void remove(Pile pile, int tile);
    /// `draw` is -1 for a discard alone.
    void swap(int draw, int discard);
    /// Needs one of callsWith().
    void call(const std::vector<int>& set);
    /// Returns a called set to the hand, and says whether there was room.
    bool uncall(int index);
    void setOptions(majan::Options options);

Q_SIGNALS:
    void changed() override;
    /// It follows changed(), when open() has had to switch.
    void tileSetSwitched();
};

} // namespace tablemate::ui
