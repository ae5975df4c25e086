#pragma once

#include "engine/base/settings.h"
#include "engine/majan/review.h"
#include "ui/majan/undo_stack.h"

#include <QObject>

namespace tablemate::ui {

struct ReviewedDeal {
    majan::Deal deal;
    majan::Review review;
};

/// The deal being played and its review so far, with their own undo history. It is kept between runs.
class DealModel : public QObject, public UndoStack<ReviewedDeal> {
    Q_OBJECT

public:
    /// Resumes the last deal, or starts one under these options.
    DealModel(Settings& settings, majan::Options options);

    const majan::Deal& deal() const { return current().deal; }
    const majan::Review& review() const { return current().review; }
    /// The hand, with a tile just drawn last.
    std::vector<int> tiles() const;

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

    void goOnTo(const majan::Deal& next) { push({next, reviewOf(next, review())}); }

    std::mt19937 random_;
};

} // namespace tablemate::ui
