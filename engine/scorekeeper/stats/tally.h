#pragma once

#include "engine/scorekeeper/people/people.h"
#include "engine/scorekeeper/stats/past_games.h"

#include <QDate>
#include <QMap>

#include <span>

namespace tablemate::threeman {

/// A run of past games, newest first.
using GameSpan = std::span<const PastGame>;

/// The day on which the evening of a moment began. It lasts until six in the morning, local time.
QDate eveningOf(Time time);
/// The games of the first game's evening. Needs a game.
GameSpan latestEvening(GameSpan games);
/// The games of these evenings and those between.
GameSpan gamesBetween(GameSpan games, QDate first, QDate last);

/// One person over the finished games.
struct PersonTally {
    struct Placing {
        int place = 0;
        int players = 0;
        bool won = false;
    };
    struct Best {
        Points amount = 0;
        Time when = 0;
    };

    QString name;
    int colour = 0;
    std::vector<Placing> placings; ///< There is one for each game, oldest first.
    int wins = 0;
    Points points = 0;
    Points taken = 0;
    qint64 rolls = 0;
    qint64 hatRolls = 0;
    Best winsInARow, longestSpell, longestTurn, worstRoll;
    QMap<QString, int> doublesFrom; ///< The key is the giver's name.

    int games() const { return static_cast<int>(placings.size()); }
    double averagePlace() const;
    /// This counts only the rolls that they were there for.
    double pointsPer100Rolls() const;
    double hatShare() const;
};

/// Sums up each person, sorted by wins and then by average place. Forgotten people are left out. Someone who is renamed
/// in play keeps the earlier games of that evening.
std::vector<PersonTally> tallyPeople(GameSpan games, const People& people);

/// The names that could be the same person as this one: everyone who never sat at a table with them.
QStringList possibleSpellings(GameSpan games, const People& people, const QString& name);

/// Counts the dice of every game that can be read whole, finished or not.
DiceTally tallyDice(GameSpan games);

/// History in words, for the window and the command line.
class StatsText {
    Q_DECLARE_TR_FUNCTIONS(StatsText)

public:
    static QStringList headings();
    /// A person's row under those headings.
    static QStringList cells(const PersonTally& tally);

    /// Returns a line like "3 games. Wins: Ana 2, Ben 1", or nothing if no game was finished.
    static QString winsOver(GameSpan games, const People& people);
    /// "Ana 12, Ben 15"
    static QString scores(const GameSummary& game);
    static QString diceVerdict(const DiceTally& dice);
};

} // namespace tablemate::threeman
