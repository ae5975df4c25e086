#include "ui/threeman/history/history_loader.h"

#include <QtConcurrentRun>

namespace tablemate::ui {

using namespace threeman;

HistoryLoader::HistoryLoader(QString folder) : folder_(std::move(folder)) {
    connect(&reading_, &QFutureWatcherBase::finished, this, &HistoryLoader::finish);
}

HistoryLoader::~HistoryLoader() {
    // A future whose result was taken would be waited on for ever.
    if (!isReading_)
        return;
    reading_.cancel();
    reading_.waitForFinished();
}

void HistoryLoader::refresh() {
    isOutdated_ = isReading_;
    if (isReading_)
        return;
    isReading_ = true;
    reading_.setFuture(QtConcurrent::run([folder = folder_](QPromise<PastGames>& promise) {
        promise.addResult(readPastGames(folder, indexFileFor(folder), [&promise] { return promise.isCanceled(); }));
    }));
}

void HistoryLoader::finish() {
    isReading_ = false;
    if (isOutdated_) {
        refresh();
        return;
    }
    games_ = reading_.future().takeResult();
    Q_EMIT loaded();
}

} // namespace tablemate::ui
