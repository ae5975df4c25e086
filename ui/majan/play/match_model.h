#pragma once

#include "engine/base/settings.h"
#include "engine/majan/match.h"
#include "ui/widgets/latest_job.h"

namespace tablemate::ui {

/// The match being played. It makes the computer's moves in the background, and saves each move before it signals.
class MatchModel : public QObject {
    Q_OBJECT

public:
    /// Resumes the last match, or starts one under these options.
    MatchModel(Settings& settings, majan::Options options);

    const majan::Match& match() const { return match_; }
    bool usedHints() const;
    /// How many matches against this opponent a side has won.
    int matchesWon(majan::Side side) const;

    void start(majan::Options options, majan::Opponent opponent);
    /// Needs a move that the match allows.
    void play(majan::Move move);
    void noteHints();

Q_SIGNALS:
    void started();
    void moved();

private:
    void saveAndGoOn();

    Settings& settings_;
    majan::Match match_;
    LatestJob thinking_;
};

} // namespace tablemate::ui
