#include "ui/threeman/history/history_loader.h"

#include <QtConcurrentRun>

namespace tablemate::ui {

using namespace threeman;

HistoryLoader::HistoryLoader(QString folder) : folder_(std::move(folder)) {
    connect(&reading_, &QFutureWatcherBase::finished, this, &HistoryLoader::finish);
}

HistoryLoader::~HistoryLoader() {
    reading_.cancel();
    reading_.waitForFinished();
}

void HistoryLoader::refresh() {
    isOutdated_ = isReading_;
    if (isReading_)
        return;
    isReading_ = true;
    reading_.setFuture(QtConcurrent::run([this](QPromise<void>& promise) {
        arriving_ = readPastGames(folder_, indexFileFor(folder_), [&promise] { return promise.isCanceled(); });
    }));
}

void HistoryLoader::finish() {
    isReading_ = false;
    if (isOutdated_) {
        refresh();
        return;
    }
    games_ = std::exchange(arriving_, {});
    Q_EMIT loaded();
}

} // namespace tablemate::ui
