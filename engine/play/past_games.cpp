#include "play/past_games.h"

#include "formats/files.h"
#include "formats/journal.h"
#include "threeman/standings.h"

#include <QDir>
#include <QMap>

namespace tablemate::threeman {
namespace {

PastGame readPastGame(const QFileInfo& file) {
    PastGame game{file.canonicalFilePath(), file.lastModified()};
    try {
        const Journal journal = readJournal(readFile(game.path));
        const State& state = journal.game.state();
        game.started = QDateTime::fromMSecsSinceEpoch(state.started);
        game.rolls = state.rolls;
        for (const PlayerId id : everyone(state))
            game.players << toText(state.player(id).name);
        if (journal.health == Journal::Health::Damaged)
            game.problem = journal.problem;
        else if (state.ended)
            game.winner = toText(state.player(leaders(state).front()).name);
    } catch (const InputError& error) {
        game.problem = error.message();
    }
    return game;
}

} // namespace

std::vector<PastGame> readPastGames(const QString& folder) {
    std::vector<PastGame> games;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.threeman"_s}, QDir::Files, QDir::Time))
        games.push_back(readPastGame(file));
    std::ranges::stable_sort(games, std::greater(), &PastGame::started);
    return games;
}

std::vector<PlayerTally> tallyPlayers(const std::vector<PastGame>& games) {
    QMap<QString, PlayerTally> byName;
    for (const PastGame& game : games) {
        for (const QString& name : game.winner.isEmpty() || game.rolls == 0 ? QStringList() : game.players) {
            PlayerTally& tally = byName[name.toCaseFolded()];
            tally = {tally.name.isEmpty() ? name : tally.name, tally.games + 1,
                     tally.wins + (name == game.winner ? 1 : 0)};
        }
    }
    std::vector<PlayerTally> tallies(byName.cbegin(), byName.cend());
    std::ranges::stable_sort(tallies, std::greater(),
                             [](const PlayerTally& tally) { return std::pair(tally.wins, tally.games); });
    return tallies;
}

} // namespace tablemate::threeman
