#pragma once

#include "engine/base/settings.h"
#include "engine/majan/deal.h"
#include "ui/majan/undo_stack.h"

#include <QObject>

#include <memory>

namespace tablemate::ui {

/// The help that the player has had with a deal.
struct DealHelp {
    bool advice = false;
    bool undo = false;
};

struct DealStep {
    majan::Deal deal;
    int par = 0;
    std::shared_ptr<DealHelp> help; ///< All the steps of a deal share it, so that undo cannot erase it.
};

/// The deal being played, with its own undo history. It is kept between runs. If another window has carried the deal on
/// meanwhile, a command takes up that window's deal first. A move, which was meant for the older deal, is then dropped.
class DealModel : public QObject, public UndoStack<DealStep> {
    Q_OBJECT

public:
    /// Resumes the last deal, or starts one under these options.
    DealModel(Settings& settings, majan::Options options);

    const majan::Deal& deal() const { return current().deal; }
    int par() const { return current().par; }
    DealHelp help() const { return *current().help; }

    /// Takes up the saved deal if another window has changed it, and returns whether it has.
    bool catchUp();
    void start(const majan::Deal& deal);
    void startRandom(majan::Options options);
    /// Plays on from a hand of one's own.
    void startFrom(const majan::Position& position);
    /// These two have the same preconditions as their namesakes in majan::Deal.
    void discard(int tile);
    void call();
    /// Undoes a step, and notes that if it was a move of this deal.
    void takeBack();
    void putBack();
    void noteAdvice();

Q_SIGNALS:
    void changed() override;
    /// It follows changed() when the deal has been replaced by the one that another window saved.
    void caughtUp();

private:
    using UndoStack::redo;
    using UndoStack::undo;

    void goOnTo(const majan::Deal& next) { push({next, par(), current().help}); }
    void save();

    Settings& settings_;
    SharedSetting saved_;
};

} // namespace tablemate::ui
