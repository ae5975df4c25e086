#include "ui/threeman/past_games/past_games_loader.h"

#include <QtConcurrentRun>

namespace tablemate::ui {

using namespace threeman;

PastGamesLoader::PastGamesLoader(QString folder) : folder_(std::move(folder)) {
    connect(&reading_, &QFutureWatcherBase::finished, this, &PastGamesLoader::finish);
}

PastGamesLoader::~PastGamesLoader() {
    reading_.cancel();
    reading_.waitForFinished();
}

void PastGamesLoader::refresh() {
    isOutdated_ = isReading_;
    if (isReading_)
        return;
    isReading_ = true;
    reading_.setFuture(QtConcurrent::run([this](QPromise<void>& promise) {
        arriving_ = readPastGames(folder_, indexFileFor(folder_), [&promise] { return promise.isCanceled(); });
    }));
}

void PastGamesLoader::finish() {
    isReading_ = false;
    if (isOutdated_) {
        refresh();
        return;
    }
    games_ = std::exchange(arriving_, {});
    Q_EMIT loaded();
}

} // namespace tablemate::ui
