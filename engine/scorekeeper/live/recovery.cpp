#include "engine/scorekeeper/live/recovery.h"

#include <QDateTime>
#include <QDir>

namespace tablemate::threeman {
namespace {

/// Returns the game's saving, or null if the copy has nothing that its own file lacks. Throws InputError.
Autosave* takeInCopy(GameStore& store, const QFileInfo& copy) {
    const Journal journal = readJournal(readFile(copy.filePath()));
    if (journal.health == Journal::Health::Damaged)
        throw InputError(journal.problem);
    const QString own = store.folder() + u'/' + RescueFolders::gameNameOf(copy);
    Autosave* saving = QFileInfo(own).isFile() && continues(readFile(own), journal.content)
                           ? nullptr
                           : &store.takeIn(own, journal.content);
    const bool isSafeElsewhere = saving == nullptr || saving->catchUp() ||
                                 (!saving->rescuePath().isEmpty() && QFileInfo(saving->rescuePath()) != copy);
    if (isSafeElsewhere)
        RescueFolders::remove(copy.filePath());
    return saving;
}

} // namespace

Recovery recoverGames(GameStore& store) {
    // The settings were on the same failing disk, so a game that was played later than the one they name comes first.
    const QString last = store.lastPath();
    QDateTime lastPlayed = QFileInfo(last).lastModified();
    QString latestRescued;
    QDateTime rescuedPlayed;
    QStringList news;
    for (const QFileInfo& copy : store.rescueFolders().copies()) {
        try {
            const QDateTime played = copy.lastModified();
            if (GameFile(copy.filePath()).isOpenElsewhere())
                continue;
            const Autosave* saving = takeInCopy(store, copy);
            if (saving == nullptr)
                continue;
            if (latestRescued.isEmpty())
                std::tie(latestRescued, rescuedPlayed) = std::tie(saving->path(), played);
            if (QFileInfo(saving->path()) == QFileInfo(last))
                lastPlayed = played; // Each failed write has touched its own file since.
            if (saving->error().isEmpty())
                news << fillIn(Text::tr("A game that could not be saved last time has been recovered as %1."),
                               QDir::toNativeSeparators(saving->path()));
        } catch (const InputError& error) {
            news << fillIn(Text::tr("%1: %2"), QDir::toNativeSeparators(copy.filePath()), error.message());
        }
    }
    const bool isRescuedLater = !latestRescued.isEmpty() && (last.isEmpty() || rescuedPlayed >= lastPlayed);
    return {isRescuedLater ? latestRescued : last, news.join(u' ')};
}

} // namespace tablemate::threeman
