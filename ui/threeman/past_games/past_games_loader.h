#pragma once

#include "engine/scorekeeper/stats/past_games.h"

#include <QFutureWatcher>

namespace tablemate::ui {

/// Reads the games folder off the UI thread, one pass at a time. Quitting gives a pass up.
class PastGamesLoader : public QObject {
    Q_OBJECT

public:
    explicit PastGamesLoader(QString folder);
    ~PastGamesLoader() override;
    Q_DISABLE_COPY_MOVE(PastGamesLoader)

    void refresh();
    bool isReading() const { return isReading_; }
    /// As of the last pass. They stay where they are until the next loaded().
    const threeman::PastGames& games() const { return games_; }

Q_SIGNALS:
    void loaded();

private:
    void finish();

    QString folder_;
    threeman::PastGames games_;
    /// The worker's until it has finished. Taking a result out of a future can make Qt report its end a second time.
    threeman::PastGames arriving_;
    QFutureWatcher<void> reading_;
    bool isReading_ = false;
    bool isOutdated_ = false;
};

} // namespace tablemate::ui
