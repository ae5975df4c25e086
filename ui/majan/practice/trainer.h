#pragma once

#include "engine/base/settings.h"
#include "engine/majan/practice.h"
#include "ui/widgets/latest_job.h"

#include <QTimer>

namespace tablemate::ui {

struct Attempt {
    majan::Quiz quiz;
    std::optional<majan::TileKinds> answer; ///< A skipped hand has none.

    bool isRight() const { return answer && quiz.accepts(*answer); }
};

/// The state of practice: the hand being asked, the marked tiles, the timed round, and what is kept between runs.
class Trainer : public QObject {
    Q_OBJECT

public:
    static constexpr int kRoundSeconds = 60;
    /// While a slow question is being made, the stage is Dealing and quiz() has no tiles.
    enum class Stage : std::uint8_t { Dealing, Asking, Answered, RoundOver };

    Trainer(Settings& settings, majan::Options options, QObject* parent);

    const majan::Level& level() const { return level_; }
    /// Deals a new hand, and abandons any round.
    void setLevel(const majan::Level& level);

    Stage stage() const { return stage_; }
    const majan::Quiz& quiz() const { return quiz_; }
    majan::TileKinds marked() const { return marked_; }
    /// Says whether the tile can be part of an answer.
    bool canMark(int tile) const;

    void toggle(int tile);
    void clearMarks();
    void check();
    void skip();
    void next();

    void startRound();
    void abandonRound();
    bool inRound() const { return tick_.isActive(); }
    int secondsLeft() const { return secondsLeft_; }
    /// Returns the hands of the round that is running or has just ended.
    const std::vector<Attempt>& attempts() const { return attempts_; }
    majan::Tally roundTally() const;
    bool isBestRound() const { return isBestRound_; }

    const majan::Progress& progress() const { return progress_; }
    /// Wipes the scores, and returns them.
    majan::Progress resetProgress();
    /// Brings back what resetProgress() wiped, and keeps whatever another window has scored since.
    void restoreProgress(const majan::Progress& wiped);

Q_SIGNALS:
    void dealt();
    void changed();
    void ticked();

private:
    /// Edits the scores as they are saved now, so that answers given in another window are kept.
    void changeProgress(const std::function<void()>& edit);
    void tick();
    void show(const majan::Quiz& quiz, Stage stage);
    /// A slow question is made while the one before it is being answered.
    void prepareUpcoming();

    Settings& settings_;
    majan::Level level_;
    majan::Progress progress_;
    majan::Quiz quiz_;
    majan::TileKinds marked_;
    Stage stage_ = Stage::Asking;
    QTimer tick_;
    int secondsLeft_ = 0;
    std::vector<Attempt> attempts_;
    bool isBestRound_ = false;
    std::mt19937 random_;
    std::optional<majan::Quiz> upcoming_;
    LatestJob job_; ///< It makes either the question that is awaited, or the upcoming one.
};

} // namespace tablemate::ui
