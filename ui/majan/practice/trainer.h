#pragma once

#include "majan/practice.h"

#include <QTimer>

namespace tablemate::ui {

class Preferences;

/// The state of practice: the hand being asked, the marked digits, the timed round, and what is kept between runs.
class Trainer : public QObject {
    Q_OBJECT

public:
    static constexpr int kRoundSeconds = 60;

    Trainer(Preferences& preferences, majan::Options options, QObject* parent);

    int size() const;
    majan::Difficulty difficulty() const;
    /// Deals a new hand, and abandons any round.
    void configure(int size, majan::Difficulty difficulty, majan::Options options);

    const majan::Quiz& quiz() const { return quiz_; }
    majan::DigitSet marked() const { return marked_; }
    bool isAnswered() const { return answered_; }
    const majan::Progress& progress() const { return progress_; }

    void mark(majan::DigitSet digits);
    void check();
    void next();

    void startRound();
    void abandonRound();
    bool inRound() const { return tick_.isActive(); }
    int secondsLeft() const { return secondsLeft_; }
    /// Right answers in the round that is running or has just ended; -1 otherwise.
    int roundScore() const { return roundScore_; }
    /// For this size and difficulty.
    int bestRound() const;

Q_SIGNALS:
    void dealt();
    void changed();
    void ticked();

private:
    QString bestRoundKey() const;
    void load();
    void save();
    void tick();

    Preferences& preferences_;
    majan::Options options_;
    majan::Progress progress_;
    majan::Quiz quiz_;
    majan::DigitSet marked_;
    bool answered_ = false;
    QTimer tick_;
    int secondsLeft_ = 0;
    int roundScore_ = -1;
    std::mt19937 random_;
};

} // namespace tablemate::ui
