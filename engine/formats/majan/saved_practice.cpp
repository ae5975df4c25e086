#include "engine/formats/majan/saved_practice.h"

#include "engine/formats/majan/hand_text.h"
#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/formats/majan/saved_deal.h"

#include <algorithm>

namespace tablemate {

using namespace majan;

namespace {

bool isQuizSize(int size) {
    return std::ranges::count(kQuizSizes, size) > 0;
}

/// "hand:set:sevenPairs:dueAt:difficulty". The size of the hand tells the question.
QString missText(const Miss& miss) {
    return fillIn(u"%1:%2:%3:%4:%5"_s, miss.hand.text(), static_cast<int>(miss.level.options.set),
                  int{miss.level.options.sevenPairs}, miss.dueAt, static_cast<int>(miss.level.difficulty));
}

/// Nothing if it is damaged, which costs only its own repeat.
std::optional<Miss> readMiss(const QString& text) {
    const QStringList parts = text.split(u':');
    const Options options = readOptions(parts.value(1), parts.value(2));
    Hand hand;
    try {
        hand = Hand::of(readTiles(parts.front()));
    } catch (const InputError&) {
        return std::nullopt;
    }
    Level level{hand.awaitsDraw() ? Question::Waits : Question::Discard, hand.size() - (hand.awaitsDraw() ? 0 : 1),
                Difficulty::Easy, options};
    if (!isQuizSize(level.size) || !hand.fits(options))
        return std::nullopt;
    if (parts.size() > 4)
        level.difficulty = static_cast<Difficulty>(std::clamp(parts[4].toInt(), 0, 2));
    else if (hand.awaitsDraw())
        level.difficulty = easiestFor(hand, options);
    return Miss{hand, level, parts.value(3).toInt()};
}

Tally loadTally(const Settings& settings, const NumberSetting<int>& answered, NumberSetting<int> correct) {
    correct.highest = settings.get(answered);
    return {correct.highest, settings.get(correct)};
}

/// Leaves the file without a line for each level that was never tried.
void setCount(Settings& settings, const NumberSetting<int>& setting, int count) {
    if (count != settings.get(setting))
        settings.set(setting, count);
}

} // namespace

Level loadLevel(const Settings& settings, Options options) {
    const int size = settings.get(setting::kQuizSize);
    return {settings.get(setting::kQuestion), isQuizSize(size) ? size : Level().size,
            settings.get(setting::kDifficulty), options};
}

void saveLevel(Settings& settings, const Level& level) {
    settings.set(setting::kQuestion, level.question);
    settings.set(setting::kQuizSize, level.size);
    settings.set(setting::kDifficulty, level.difficulty);
}

Progress loadProgress(const Settings& settings) {
    Progress progress;
    progress.overall = loadTally(settings, setting::kAnswered, setting::kCorrect);
    progress.streak = settings.get(setting::kStreak);
    progress.bestStreak = settings.get(setting::kBestStreak);
    for (const Question question : kQuestions) {
        for (const Difficulty difficulty : kDifficulties) {
            progress.at(question, difficulty).tally =
                loadTally(settings, setting::ofLevel(setting::kAnswered, question, difficulty),
                          setting::ofLevel(setting::kCorrect, question, difficulty));
            for (const int size : kQuizSizes)
                progress.bestRound({question, size, difficulty}) =
                    settings.get(setting::bestRound({question, size, difficulty}));
        }
    }
    for (const QString& saved : settings.get(setting::kMisses))
        if (const std::optional<Miss> miss = readMiss(saved))
            progress.misses.push_back(*miss);
    return progress;
}

void saveProgress(Settings& settings, const Progress& progress) {
    settings.set(setting::kAnswered, progress.overall.answered);
    settings.set(setting::kCorrect, progress.overall.correct);
    settings.set(setting::kStreak, progress.streak);
    settings.set(setting::kBestStreak, progress.bestStreak);
    for (const Question question : kQuestions) {
        for (const Difficulty difficulty : kDifficulties) {
            const LevelScores& scores = progress.at(question, difficulty);
            setCount(settings, setting::ofLevel(setting::kAnswered, question, difficulty), scores.tally.answered);
            setCount(settings, setting::ofLevel(setting::kCorrect, question, difficulty), scores.tally.correct);
            for (std::size_t size = 0; size < kQuizSizes.size(); ++size)
                setCount(settings, setting::bestRound({question, kQuizSizes.at(size), difficulty}),
                         scores.bestRounds.at(size));
        }
    }
    QStringList misses;
    for (const Miss& miss : progress.misses)
        misses << missText(miss);
    settings.set(setting::kMisses, misses);
}

} // namespace tablemate
