#include "majan/practice.h"

#include "majan/advice.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

constexpr int kAnswersBeforeRepeat = 3;
constexpr std::size_t kMaxMisses = 100;
constexpr double kShareNotReady = 0.15;

/// The fewest and most waits of a ready hand. Short hands cannot have many.
std::pair<int, int> waitRange(int size, Difficulty difficulty) {
    const int many = size <= 4 ? 2 : (size <= 7 ? 3 : 4);
    switch (difficulty) {
    case Difficulty::Easy: return {1, size <= 4 ? 1 : 2};
    case Difficulty::Medium: return {size <= 4 ? 1 : 2, 3};
    case Difficulty::Hard: break;
    }
    return {many, kDigits};
}

} // namespace

Quiz nextQuiz(const Progress& progress, int size, Difficulty difficulty, Options options, std::mt19937& random) {
    for (const Miss& miss : progress.misses)
        if (miss.dueAt <= progress.answered && miss.hand.size() == size && miss.options == options)
            return {miss.hand, options, true};

    const bool wantReady = !std::bernoulli_distribution(kShareNotReady)(random);
    const auto [fewest, most] = wantReady ? waitRange(size, difficulty) : std::pair(0, 0);
    for (;;) {
        const Hand hand = randomHand(size, options, random);
        if (const int waits = outlook(hand, options).waits().size(); waits >= fewest && waits <= most)
            return {hand, options};
    }
}

bool answerQuiz(Progress& progress, const Quiz& quiz, DigitSet answer) {
    const bool right = answer == outlook(quiz.hand, quiz.options).waits();
    ++progress.answered;
    progress.correct += right ? 1 : 0;
    progress.streak = right ? progress.streak + 1 : 0;
    progress.bestStreak = std::max(progress.bestStreak, progress.streak);
    std::erase_if(progress.misses,
                  [&](const Miss& miss) { return miss.hand == quiz.hand && miss.options == quiz.options; });
    if (!right)
        progress.misses.push_back({quiz.hand, quiz.options, progress.answered + kAnswersBeforeRepeat});
    if (progress.misses.size() > kMaxMisses)
        progress.misses.erase(progress.misses.begin());
    return right;
}

} // namespace tablemate::majan
