#pragma once

#include "engine/base/settings.h"
#include "engine/majan/match.h"
#include "ui/widgets/latest_job.h"

namespace tablemate::ui {

/// The match being played. It makes the computer's moves in the background, and saves each move before it signals.
/// If another window has carried the match on meanwhile, a command takes up that window's match and does nothing else.
class MatchModel : public QObject {
    Q_OBJECT

public:
    /// Resumes the last match, or starts one under these options.
    MatchModel(Settings& settings, majan::Options options);

    const majan::Match& match() const { return match_; }
    bool usedHints() const;
    /// How many matches against this opponent a side has won.
    int matchesWon(majan::Side side) const;

    /// Takes up the saved match if another window has changed it, and returns whether it has.
    bool catchUp();
    void start(majan::Options options, majan::Opponent opponent);
    /// Needs a move that the match allows.
    void play(majan::Move move);
    void noteHints();

Q_SIGNALS:
    void started();
    void moved();
    /// The match has been replaced by the one that another window saved.
    void caughtUp();

private:
    void saveAndGoOn();
    void letComputerMove();

    Settings& settings_;
    SharedSetting saved_;
    majan::Match match_;
    LatestJob thinking_;
};

} // namespace tablemate::ui
