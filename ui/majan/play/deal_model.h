#pragma once

#include "engine/base/settings.h"
#include "engine/majan/deal.h"
#include "ui/majan/undo_stack.h"

#include <QObject>

namespace tablemate::ui {

struct DealWithPar {
    majan::Deal deal;
    int par = 0;
};

/// The deal being played, with its own undo history. It is kept between runs.
class DealModel : public QObject, public UndoStack<DealWithPar> {
    Q_OBJECT

public:
    /// Resumes the last deal, or starts one under these options.
    DealModel(Settings& settings, majan::Options options);

    const majan::Deal& deal() const { return current().deal; }
    int par() const { return current().par; }

    void start(const majan::Deal& deal);
    void startRandom(majan::Options options);
    /// Plays on from a hand of one's own, with its first tile drawn.
    void startFrom(const majan::Position& position);
    /// These need what majan::Deal's do.
    void draw();
    void discard(int tile);
    void call();

Q_SIGNALS:
    void changed() override;

private:
    DealModel(Settings& settings, const majan::Deal& resumed);

    void goOnTo(const majan::Deal& next) { push({next, par()}); }

    std::mt19937 random_;
};

} // namespace tablemate::ui
