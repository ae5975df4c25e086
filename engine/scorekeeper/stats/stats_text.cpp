#include "engine/scorekeeper/stats/stats_text.h"

#include <QLocale>

#include <algorithm>

namespace tablemate::threeman {

QStringList StatsText::headings() {
    return {tr("Player"), tr("Games"), tr("Wins"), tr("Average place"), tr("Points per 100 rolls"), tr("In the hat")};
}

QStringList StatsText::cells(const PersonTally& tally) {
    return {tally.name,
            toText(tally.games()),
            toText(tally.wins),
            QLocale().toString(tally.averagePlace(), 'f', 1),
            QLocale().toString(tally.pointsPer100Rolls(), 'f', 1),
            fillIn(tr("%1%"), qRound(100 * tally.hatShare()))};
}

QString StatsText::winsOver(GameSpan games, const People& people) {
    const auto finished = static_cast<int>(std::ranges::count_if(games, &PastGame::isFinished));
    QStringList wins;
    for (const PersonTally& tally : tallyPeople(games, people))
        if (tally.wins > 0)
            wins << fillIn(u"%1 %2"_s, tally.name, tally.wins);
    return wins.isEmpty() ? QString() : fillIn(tr("%n game(s). Wins: %1", nullptr, finished), listOf(wins));
}

QString StatsText::scores(const GameSummary& game) {
    QStringList scores;
    for (const PlayerSummary& player : game.players)
        scores << fillIn(player.left ? tr("%1 %2 (left)") : u"%1 %2"_s, player.name, player.points);
    return listOf(scores);
}

QString StatsText::diceVerdict(const DiceTally& dice) {
    constexpr double kUnusual = 0.05;
    constexpr double kSuspect = 0.001;
    const std::optional<double> chance = chanceIfFair(dice);
    if (!chance)
        return fillIn(tr("Too early to say: it takes %1 rolls, and there are %2."), kRollsToJudge, dice.seenRolls());
    if (*chance >= kUnusual)
        return fillIn(tr("Nothing odd: fair dice stray this far or further %1% of the time."),
                      std::min(99, qRound(100 * *chance)));
    if (*chance >= kSuspect)
        return fillIn(tr("Unusual, but no proof: fair dice stray this far about 1 time in %1."), qRound(1 / *chance));
    return tr("Hard to put down to chance (under 1 in 1,000): look at the dice, or at the typing.");
}

} // namespace tablemate::threeman
