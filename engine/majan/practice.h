#pragma once

#include "engine/majan/advice.h"

#include <random>

namespace tablemate::majan {

enum class Question : std::uint8_t { Waits, Discard };
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array kQuestions{Question::Waits, Question::Discard};
inline constexpr std::array kDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};
inline constexpr std::array kQuizSizes{4, 7, 10, 13};

struct Level {
    Question question = Question::Waits;
    int size = 7; ///< One of kQuizSizes. A hand to discard from has one more.
    Difficulty difficulty = Difficulty::Easy;
    Options options;

    bool operator==(const Level&) const = default;
};

struct Quiz {
    Quiz() = default;
    Quiz(const Hand& asked, const Level& atLevel);

    Position position() const { return {hand, level.options}; }
    /// The waits, or every discard that is best.
    TileKinds solution() const;
    /// All the waits, which may be none, or one of the best discards.
    bool accepts(TileKinds answer) const;

    Hand hand;
    Level level;
    std::vector<Advice> discards; ///< If one is asked for: best first, over usualDraws().
    bool isRepeat = false;
};

/// A hand that was answered wrongly, and comes back at the same level.
struct Miss {
    Hand hand;
    Level level;
    int dueAt = 0; ///< The number of answers given by the time it may be asked again.

    bool operator==(const Miss&) const = default;
};

struct Tally {
    int answered = 0;
    int correct = 0;

    /// Scores a timed round. A wrong answer takes a point away, so that guessing does not pay.
    int score() const { return correct - (answered - correct); }
    bool operator==(const Tally&) const = default;
};

struct LevelScores {
    Tally tally;
    std::array<int, kQuizSizes.size()> bestRounds{}; ///< They are in the order of kQuizSizes.

    bool operator==(const LevelScores&) const = default;
};

struct Progress {
    Tally overall;
    std::array<std::array<LevelScores, kDifficulties.size()>, kQuestions.size()> byLevel;
    int streak = 0;
    int bestStreak = 0;
    std::vector<Miss> misses;
    int newSinceRepeat = 0; ///< It is not saved, so no run opens on a repeat.

    LevelScores& at(Question question, Difficulty difficulty);
    const LevelScores& at(Question question, Difficulty difficulty) const;
    int& bestRound(const Level& level);
    /// Adds the scores and the misses of an earlier spell of practice.
    void include(const Progress& earlier);

    bool operator==(const Progress&) const = default;
};

/// A newcomer's first few questions about waits at Easy always have a wait.
bool isBeginning(const Level& level, const Progress& progress);
/// Says whether a question takes estimates, and so up to half a second to make.
inline bool isSlowToMake(const Level& level) {
    return level.question == Question::Discard && level.options.hasLongHands();
}

/// Some questions about waits have none, unless `mustHaveWait` is set.
Quiz newQuiz(const Level& level, std::mt19937& random, bool mustHaveWait = false);

/// A missed hand of the same level, if one is due and two new ones have come since the last. Otherwise `fresh`.
Quiz nextQuiz(Progress& progress, const Quiz& fresh);

/// Records the answer and says whether it was right.
bool answerQuiz(Progress& progress, const Quiz& quiz, TileKinds answer);

/// It counts as no answer, and the hand does not come back.
void skipQuiz(Progress& progress, const Quiz& quiz);

/// The easiest level that asks for the waits of such a hand.
Difficulty easiestFor(const Hand& hand, Options options);

} // namespace tablemate::majan
