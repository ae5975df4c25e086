#pragma once

#include <QDateTime>
#include <QStringList>

#include <vector>

namespace tablemate::threeman {

struct PastGame {
    QString path;
    QDateTime started;
    QStringList players;
    int rolls = 0;
    QString winner;  ///< Empty until the game has ended.
    QString problem; ///< Why it cannot be read whole.
};

struct PlayerTally {
    QString name;
    int games = 0;
    int wins = 0;
};

/// Newest first. It reads every file, so call it off the UI thread.
std::vector<PastGame> readPastGames(const QString& folder);

/// Over the finished games, most wins first. Names that differ only in case are one player.
std::vector<PlayerTally> tallyPlayers(const std::vector<PastGame>& games);

} // namespace tablemate::threeman
