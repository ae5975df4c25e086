#pragma once

#include "engine/majan/advice.h"
#include "ui/widgets/latest_job.h"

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
    using QObject::QObject;

    /// Gives up the sum that is running, if any.
    void find(const majan::Position& position, int draws);
    void cancel() { sum_.cancel(); }

Q_SIGNALS:
    /// Only for a long sum.
    void started();
    void found(const Odds& odds);

private:
    LatestJob sum_;
};

} // namespace tablemate::ui
