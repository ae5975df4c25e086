#include "engine/majan/practice.h"

#include "engine/majan/shuffle.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

constexpr int kAnswersBeforeRepeat = 3;
constexpr int kNewBetweenRepeats = 2;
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
    return {many, kTiles};
}

Hand handToRead(const Level& level, std::mt19937& random) {
    const bool wantReady = !std::bernoulli_distribution(kShareNotReady)(random);
    const auto [fewest, most] = wantReady ? waitRange(level.size, level.difficulty) : std::pair(0, 0);
    for (;;) {
        const Hand hand = randomPuzzle(level.size, wantReady ? 0 : 1, level.options, random);
        if (const int waits = outlook(hand, level.options).waits().size(); waits >= fewest && waits <= most)
            return hand;
    }
}

/// With full tiles chances are small and the rule of thumb is seldom wrong, so the lead goes by its share of the best.
std::optional<Difficulty> difficultyOfLead(double share) {
    if (share < 0.04)
        return std::nullopt;
    return share < 0.12 ? Difficulty::Hard : (share < 0.3 ? Difficulty::Medium : Difficulty::Easy);
}

/// Nothing if there is no fair question: all discards are as good, or the next best is too close to call.
std::optional<Difficulty> difficultyOfDiscarding(const Position& position) {
    constexpr double kFairLead = 0.02;
    constexpr double kClearLead = 0.1;
    const std::vector<Advice> ranked = rankedDiscards(position, {});
    const double best = ranked.front().chance;
    const auto next = std::ranges::find_if(ranked, [best](const Advice& each) { return each.chance < best; });
    if (next != ranked.end() && position.options.isFull())
        return difficultyOfLead(1 - next->chance / best);
    if (next == ranked.end() || best - next->chance < kFairLead)
        return std::nullopt;
    if (ruleOfThumbMistake(ranked))
        return Difficulty::Hard;
    return best - next->chance < kClearLead ? Difficulty::Medium : Difficulty::Easy;
}

Hand handToDiscardFrom(const Level& level, std::mt19937& random) {
    for (;;) {
        const Hand hand = randomPuzzle(level.size + 1, 2, level.options, random);
        if (!isFinished(hand, level.options) && difficultyOfDiscarding({hand, level.options}) == level.difficulty)
            return hand;
    }
}

} // namespace

TileKinds Quiz::solution() const {
    if (level.question == Question::Waits)
        return outlook(position()).waits();
    const std::vector<Advice> ranked = rankedDiscards(position(), {});
    TileKinds best;
    for (const Advice& advice : ranked)
        if (advice.chance == ranked.front().chance)
            best = best | TileKinds::of(advice.discard);
    return best;
}

bool Quiz::accepts(TileKinds answer) const {
    return level.question == Question::Waits ? answer == solution()
                                             : answer.size() == 1 && (answer - solution()).empty();
}

LevelScores& Progress::at(Question question, Difficulty difficulty) {
    return byLevel.at(static_cast<std::size_t>(question)).at(static_cast<std::size_t>(difficulty));
}

const LevelScores& Progress::at(Question question, Difficulty difficulty) const {
    return byLevel.at(static_cast<std::size_t>(question)).at(static_cast<std::size_t>(difficulty));
}

int& Progress::bestRound(const Level& level) {
    const auto size = std::ranges::find(kQuizSizes, level.size) - kQuizSizes.begin();
    return at(level.question, level.difficulty).bestRounds.at(static_cast<std::size_t>(size));
}

Quiz newQuiz(const Level& level, std::mt19937& random) {
    return {level.question == Question::Waits ? handToRead(level, random) : handToDiscardFrom(level, random), level};
}

Quiz nextQuiz(Progress& progress, const Level& level, std::mt19937& random) {
    const auto due = std::ranges::find_if(progress.misses, [&](const Miss& miss) {
        return miss.level == level && miss.dueAt <= progress.overall.answered;
    });
    if (due != progress.misses.end() && progress.newSinceRepeat >= kNewBetweenRepeats) {
        progress.newSinceRepeat = 0;
        return {due->hand, level, true};
    }
    ++progress.newSinceRepeat;
    return newQuiz(level, random);
}

bool answerQuiz(Progress& progress, const Quiz& quiz, TileKinds answer) {
    const bool right = quiz.accepts(answer);
    Tally& atLevel = progress.at(quiz.level.question, quiz.level.difficulty).tally;
    for (Tally* tally : {&progress.overall, &atLevel}) {
        ++tally->answered;
        tally->correct += right ? 1 : 0;
    }
    progress.streak = right ? progress.streak + 1 : 0;
    progress.bestStreak = std::max(progress.bestStreak, progress.streak);
    skipQuiz(progress, quiz);
    if (!right)
        progress.misses.push_back({quiz.hand, quiz.level, progress.overall.answered + kAnswersBeforeRepeat});
    if (progress.misses.size() > kMaxMisses)
        progress.misses.erase(progress.misses.begin());
    return right;
}

void skipQuiz(Progress& progress, const Quiz& quiz) {
    std::erase_if(progress.misses,
                  [&](const Miss& miss) { return miss.hand == quiz.hand && miss.level.options == quiz.level.options; });
}

Difficulty easiestFor(const Hand& hand, Options options) {
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium})
        if (outlook(hand, options).waits().size() <= waitRange(hand.size(), difficulty).second)
            return difficulty;
    return Difficulty::Hard;
}

} // namespace tablemate::majan
