#pragma once

#include "engine/majan/advice.h"

#include <QFutureWatcher>

namespace tablemate::ui {

struct Odds {
    double chance = 0;                   ///< After the best discard, if one is due.
    std::vector<majan::Advice> discards; ///< For an unfinished hand that awaits a discard.
    std::vector<majan::Swap> swaps;      ///< For a hand that awaits a draw.
};

/// Works out the odds of one position at a time. Short sums are done at once, and long ones off the UI thread.
class OddsFinder : public QObject {
    Q_OBJECT

public:
    explicit OddsFinder(QObject* parent);
    ~OddsFinder() override;

    /// Gives up the sum that is running, if any.
    void find(const majan::Position& position, int draws);
    void cancel();

Q_SIGNALS:
    /// Only for a long sum.
    void started();
    void found(const Odds& odds);

private:
    QFutureWatcher<Odds> running_;
};

} // namespace tablemate::ui
