#pragma once

#include "engine/scorekeeper/people/regulars.h"
#include "engine/scorekeeper/stats/tally.h"

namespace tablemate::threeman {

/// The live game's evening as a match: the games so far, and who has won them. It is all empty during the first game.
class Evening : public QObject {
    Q_OBJECT

public:
    Evening(const GameStore& store, const Regulars& regulars);

    /// Takes those that are of the live game's evening. Reading them is slow, and is left to the caller.
    void setPastGames(GameSpan games);

    /// The leader comes first. They include the live game once that has ended.
    const std::vector<PersonTally>& standings() const { return standings_; }
    /// Each player's wins this evening, by their PlayerId in the live game.
    std::vector<int> wins() const;
    /// "Game 3"
    QString gameName() const;
    /// "After 3 games, Ana leads the evening."
    QString leader() const;
    /// The sentence of leader(), followed by everyone's wins.
    QString summary() const;

Q_SIGNALS:
    void changed();

private:
    void count();

    const GameStore& store_;
    const Regulars& regulars_;
    PastGames others_; ///< The finished ones, newest first.
    int gameNumber_ = 0;
    int finishedGames_ = 0;
    std::vector<PersonTally> standings_;
};

} // namespace tablemate::threeman
