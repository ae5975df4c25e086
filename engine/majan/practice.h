#pragma once

#include "majan/hand.h"

#include <random>

namespace tablemate::majan {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// A hand that was answered wrongly, and comes back.
struct Miss {
    Hand hand;
    Options options;
    int dueAt = 0; ///< The number of answers given by the time it is asked again.

    bool operator==(const Miss&) const = default;
};

/// What is kept between runs.
struct Progress {
    int answered = 0;
    int correct = 0;
    int streak = 0;
    int bestStreak = 0;
    std::vector<Miss> misses;

    bool operator==(const Progress&) const = default;
};

struct Quiz {
    Hand hand;
    Options options;
    bool isRepeat = false;
};

/// A missed hand of this size if one is due, else a new one. `size` is 4, 7, 10 or 13.
Quiz nextQuiz(const Progress& progress, int size, Difficulty difficulty, Options options, std::mt19937& random);

/// Records the answer and says whether it was right. An empty answer means "no digit wins".
bool answerQuiz(Progress& progress, const Quiz& quiz, DigitSet answer);

} // namespace tablemate::majan
