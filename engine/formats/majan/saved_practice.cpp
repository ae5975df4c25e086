#include "engine/formats/majan/saved_practice.h"

#include "engine/base/settings.h"
#include "engine/formats/majan/hand_text.h"

#include <algorithm>

namespace tablemate {

using namespace majan;

namespace {

QString levelKey(const char* name, Question question, Difficulty difficulty) {
    return fillIn(u"practice/%1-%2-%3"_s, std::string(name), static_cast<int>(question), static_cast<int>(difficulty));
}

QString roundKey(Question question, int size, Difficulty difficulty) {
    return fillIn(question == Question::Waits ? u"practice/bestRound-%1-%2"_s : u"practice/bestDiscardRound-%1-%2"_s,
                  size, static_cast<int>(difficulty));
}

bool isQuizSize(int size) {
    return std::ranges::count(kQuizSizes, size) > 0;
}

/// "hand:oneToNine:sevenPairs:dueAt:difficulty". The size of the hand tells the question.
QString missText(const Miss& miss) {
    return fillIn(u"%1:%2:%3:%4:%5"_s, miss.hand.text(), int{miss.level.options.oneToNine},
                  int{miss.level.options.sevenPairs}, miss.dueAt, static_cast<int>(miss.level.difficulty));
}

/// Nothing if it is damaged, which costs only its own repeat.
std::optional<Miss> readMiss(const QString& text) {
    const QStringList parts = text.split(u':');
    const Options options{parts.value(1) == "1"_L1, parts.value(2) == "1"_L1};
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

/// Leaves the file without a line for each level that was never tried.
void setCount(Settings& settings, const QString& key, int count) {
    if (count != settings.number(key))
        settings.set(key, count);
}

} // namespace

Level loadLevel(const Settings& settings, Options options) {
    const int size = settings.number("practice/size");
    return {static_cast<Question>(settings.number("practice/question", 0, 1)), isQuizSize(size) ? size : Level().size,
            static_cast<Difficulty>(settings.number("practice/difficulty", 0, 2)), options};
}

void saveLevel(Settings& settings, const Level& level) {
    settings.set("practice/question", static_cast<int>(level.question));
    settings.set("practice/size", level.size);
    settings.set("practice/difficulty", static_cast<int>(level.difficulty));
}

Progress loadProgress(const Settings& settings) {
    Progress progress;
    progress.overall.answered = settings.number("practice/answered");
    progress.overall.correct = settings.number("practice/correct", 0, progress.overall.answered);
    progress.streak = settings.number("practice/streak");
    progress.bestStreak = settings.number("practice/bestStreak");
    for (const Question question : kQuestions) {
        for (const Difficulty difficulty : kDifficulties) {
            Tally& tally = progress.at(question, difficulty).tally;
            tally.answered = settings.number(levelKey("answered", question, difficulty));
            tally.correct = settings.number(levelKey("correct", question, difficulty), 0, tally.answered);
            for (const int size : kQuizSizes)
                progress.bestRound({question, size, difficulty}) =
                    settings.number(roundKey(question, size, difficulty));
        }
    }
    for (const QString& saved : settings.value("practice/misses").toStringList())
        if (const std::optional<Miss> miss = readMiss(saved))
            progress.misses.push_back(*miss);
    return progress;
}

void saveProgress(Settings& settings, const Progress& progress) {
    settings.set("practice/answered", progress.overall.answered);
    settings.set("practice/correct", progress.overall.correct);
    settings.set("practice/streak", progress.streak);
    settings.set("practice/bestStreak", progress.bestStreak);
    for (const Question question : kQuestions) {
        for (const Difficulty difficulty : kDifficulties) {
            const LevelScores& scores = progress.at(question, difficulty);
            setCount(settings, levelKey("answered", question, difficulty), scores.tally.answered);
            setCount(settings, levelKey("correct", question, difficulty), scores.tally.correct);
            for (std::size_t size = 0; size < kQuizSizes.size(); ++size)
                setCount(settings, roundKey(question, kQuizSizes.at(size), difficulty), scores.bestRounds.at(size));
        }
    }
    QStringList misses;
    for (const Miss& miss : progress.misses)
        misses << missText(miss);
    settings.set("practice/misses", misses);
}

} // namespace tablemate
