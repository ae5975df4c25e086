#pragma once

#include "engine/scorekeeper/stats/past_games.h"
#include "ui/widgets/latest_job.h"

namespace tablemate::ui {

/// The summaries of the games folder, read off the UI thread.
class PastGamesLoader : public QObject {
    Q_OBJECT

public:
    explicit PastGamesLoader(QString folder) : folder_(std::move(folder)) {}

    void refresh() {
        const auto read = [this](const LatestJob::IsCancelled& isCancelled) {
            return threeman::readPastGames(folder_, threeman::indexFileFor(folder_), isCancelled);
        };
        reading_.start(read, [this](threeman::PastGames games) {
            games_ = std::move(games);
            Q_EMIT loaded();
        });
    }
    bool isReading() const { return reading_.isRunning(); }
    /// As of the last pass. They stay where they are until the next loaded().
    const threeman::PastGames& games() const { return games_; }

Q_SIGNALS:
    void loaded();

private:
    const QString folder_;
    threeman::PastGames games_;
    LatestJob reading_;
};

} // namespace tablemate::ui
