#include "engine/scorekeeper/stats/past_games.h"

#include "engine/base/files.h"
#include "engine/formats/threeman/journal.h"
#include "engine/scorekeeper/stats/game_index.h"

#include <QDateTime>
#include <QDirIterator>

namespace tablemate::threeman {
namespace {

PastGame readPastGame(const QString& path, Time modified) {
    try {
        const Journal journal = readJournal(readFile(path));
        return {path, summaryOf(journal.game.timeline()),
                journal.health == Journal::Health::Damaged ? journal.problem : QString()};
    } catch (const InputError& error) {
        return {path, {.started = modified}, error.message()};
    }
}

} // namespace

PastGames readPastGames(const QString& folder, const QString& indexFile, const std::function<bool()>& isCancelled) {
    const QString canonical = QFileInfo(folder).canonicalFilePath();
    if (canonical.isEmpty())
        return {};
    const GameIndex before = indexFile.isEmpty() ? GameIndex() : readGameIndex(indexFile);
    GameIndex index;
    bool hasNews = false;
    PastGames games;
    for (QDirIterator each(canonical, {u"*.threeman"_s}, QDir::Files); each.hasNext();) {
        if (isCancelled && isCancelled())
            return {};
        const QFileInfo file = each.nextFileInfo();
        // Taken before reading, so that a file that changes meanwhile is read again next time.
        const FileStamp stamp = FileStamp::of(file);
        const auto known = before.find(file.fileName());
        const bool isKnown = known != before.end() && known->stamp == stamp;
        games.push_back(isKnown ? PastGame{file.filePath(), known->summary}
                                : readPastGame(file.filePath(), stamp.modified));
        if (games.back().problem.isEmpty()) {
            index.insert(file.fileName(), {stamp, games.back().summary});
            hasNews = hasNews || !isKnown;
        }
    }
    if (!indexFile.isEmpty() && (hasNews || index.size() != before.size()))
        writeGameIndex(indexFile, index);
    std::ranges::sort(games, [](const PastGame& one, const PastGame& other) {
        return std::tie(one.summary.started, one.path) > std::tie(other.summary.started, other.path);
    });
    return games;
}

QString indexFileFor(const QString& gamesFolder) {
    return gamesFolder + u".index"_s;
}

} // namespace tablemate::threeman
