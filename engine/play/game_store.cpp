#include "play/game_store.h"

#include "formats/files.h"

#include <QDir>

namespace tablemate::threeman {

namespace {

bool isBehind(const std::unique_ptr<LiveGame>& game) {
    return game && !game->file().error().isEmpty();
}

bool isFileOf(const LiveGame* game, const QString& path) {
    return game != nullptr && QFileInfo::exists(path) && QFileInfo(game->file().path()) == QFileInfo(path);
}

} // namespace

LiveGame* GameStore::unsaved() const {
    const auto behind = std::ranges::find_if(lagging_, isBehind);
    if (behind != lagging_.end())
        return behind->get();
    return isBehind(live_) ? live_.get() : nullptr;
}

QString GameStore::lastPath() const {
    const QVariant last = settings_.value("threeman/lastGame");
    if (last.isValid())
        return QFileInfo::exists(last.toString()) ? last.toString() : QString();
    // Lost settings must not lose the game.
    return QDir(folder_).entryInfoList({u"*.threeman"_s}, QDir::Files, QDir::Time).value(0).filePath();
}

void GameStore::start(Setup setup) {
    setup.time = now();
    makeLive(LiveGame::create(Game(setup), headerLine(setup), folder_));
}

void GameStore::startCopy(const QByteArray& content) {
    makeLive(LiveGame::create(readJournal(content).game, content, folder_));
}

GameStore::Opened GameStore::open(const QString& path) {
    if (isFileOf(live(), path))
        return {true};
    for (std::unique_ptr<LiveGame>& lagging : lagging_) {
        if (isFileOf(lagging.get(), path)) {
            makeLive(std::exchange(lagging, nullptr));
            return {true};
        }
    }
    auto file = std::make_unique<GameFile>(path);
    const QByteArray bytes = readFile(path);
    Journal journal = readJournal(bytes);
    if (journal.health == Journal::Health::Damaged)
        return {false, fillIn(tr("%1 The file was left untouched."), journal.problem), journal.content};
    if (file->isOpenElsewhere())
        return {false, tr("This game is open in another window."), journal.content};
    file->adopt(bytes, journal.content);
    makeLive(std::make_unique<LiveGame>(std::move(journal.game), std::move(file)));
    return {true, journal.problem};
}

QString GameStore::moveToTrash(const QString& path) {
    const bool isLive = isFileOf(live(), path);
    if (!isLive && GameFile(path).isOpenElsewhere())
        throw InputError(tr("This game is open in another window."));
    QString inTrash;
    if (!QFile::moveToTrash(path, &inTrash))
        throw InputError(tr("The trash did not take the file, so it was left where it is."));
    if (isLive)
        makeLive(nullptr);
    return inTrash;
}

void GameStore::continueIn(const LiveGame& game, const QString& path) {
    if (&game == live())
        open(path);
    std::erase_if(lagging_, [&](const auto& lagging) { return lagging.get() == &game; });
    Q_EMIT savingChanged();
}

void GameStore::makeLive(std::unique_ptr<LiveGame> game) {
    std::unique_ptr<LiveGame> previous = std::exchange(live_, std::move(game));
    if (live_)
        connect(live_.get(), &LiveGame::savingChanged, this, &GameStore::savingChanged, Qt::UniqueConnection);
    settings_.set("threeman/lastGame", live_ ? live_->file().path() : QString());
    settings_.flush();
    Q_EMIT liveChanged();
    lagging_.push_back(std::move(previous));
    std::erase_if(lagging_, [](const auto& lagging) { return !isBehind(lagging); });
    Q_EMIT savingChanged();
}

} // namespace tablemate::threeman
