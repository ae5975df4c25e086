#include "ui/threeman/game_store.h"

#include "formats/files.h"
#include "ui/common/preferences.h"

#include <QDir>

namespace tablemate::ui {

using namespace threeman;

namespace {

bool isBehind(const std::unique_ptr<Session>& session) {
    return session && !session->file().error().isEmpty();
}

bool isFileOf(const Session* session, const QString& path) {
    return session != nullptr && QFileInfo::exists(path) && QFileInfo(session->file().path()) == QFileInfo(path);
}

} // namespace

Session* GameStore::unsaved() const {
    const auto behind = std::ranges::find_if(lagging_, isBehind);
    if (behind != lagging_.end())
        return behind->get();
    return isBehind(live_) ? live_.get() : nullptr;
}

QString GameStore::lastPath() const {
    const QVariant last = preferences_.value("threeman/lastGame");
    if (last.isValid())
        return QFileInfo::exists(last.toString()) ? last.toString() : QString();
    // Lost settings must not lose the game.
    return QDir(preferences_.gamesFolder())
        .entryInfoList({u"*.threeman"_s}, QDir::Files, QDir::Time)
        .value(0)
        .filePath();
}

void GameStore::start(Setup setup) {
    setup.time = now();
    makeLive(Session::create(Game(setup), headerLine(setup), preferences_.gamesFolder()));
}

void GameStore::startCopy(const QByteArray& content) {
    makeLive(Session::create(readJournal(content).game, content, preferences_.gamesFolder()));
}

GameStore::Opened GameStore::open(const QString& path) {
    if (isFileOf(live(), path))
        return {true};
    for (std::unique_ptr<Session>& lagging : lagging_) {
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
    makeLive(std::make_unique<Session>(std::move(journal.game), std::move(file)));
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

void GameStore::continueIn(const Session& session, const QString& path) {
    if (&session == live())
        open(path);
    std::erase_if(lagging_, [&](const auto& lagging) { return lagging.get() == &session; });
    Q_EMIT savingChanged();
}

void GameStore::makeLive(std::unique_ptr<Session> session) {
    std::unique_ptr<Session> previous = std::exchange(live_, std::move(session));
    if (live_)
        connect(live_.get(), &Session::savingChanged, this, &GameStore::savingChanged, Qt::UniqueConnection);
    preferences_.set("threeman/lastGame", live_ ? live_->file().path() : QString());
    preferences_.flush();
    Q_EMIT liveChanged();
    lagging_.push_back(std::move(previous));
    std::erase_if(lagging_, [](const auto& lagging) { return !isBehind(lagging); });
    Q_EMIT savingChanged();
}

} // namespace tablemate::ui
