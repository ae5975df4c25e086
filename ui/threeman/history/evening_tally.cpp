#include "ui/threeman/history/evening_tally.h"

#include "engine/scorekeeper/stats/history_text.h"

#include <QFileInfo>

namespace tablemate::ui {

using namespace threeman;

EveningTally::EveningTally(PlayCore& core, HistoryLoader& loader) : core_(core), loader_(loader) {
    // The result is painted first, which matters most as the window opens.
    constexpr int kAfterPainting = 150;
    soon_.setSingleShot(true);
    soon_.setInterval(kAfterPainting);
    connect(&soon_, &QTimer::timeout, &loader, &HistoryLoader::refresh);
    connect(&core.store, &GameStore::liveChanged, this, &EveningTally::watchForEnd);
    connect(&core.store, &GameStore::gameChanged, this, &EveningTally::watchForEnd);
    connect(&core.group, &Group::peopleChanged, this, &EveningTally::count);
    connect(&loader, &HistoryLoader::loaded, this, &EveningTally::count);
    watchForEnd();
}

void EveningTally::watchForEnd() {
    setText({});
    if (const LiveGame* live = core_.store.live(); live != nullptr && live->state().ended)
        soon_.start();
}

void EveningTally::count() {
    const LiveGame* live = core_.store.live();
    if (live == nullptr || !live->state().ended)
        return;
    // The live game's own file may be behind, or in another folder.
    PastGames games{{{}, summaryOf(live->timeline())}};
    const QString livePath = QFileInfo(live->saving().path()).canonicalFilePath();
    const QDate evening = eveningOf(live->state().started);
    for (const PastGame& game : gamesBetween(loader_.games(), evening, evening))
        if (game.isFinished() && game.path != livePath)
            games.push_back(game);
    const bool isSeries = std::ranges::count_if(games, &PastGame::isFinished) > 1;
    setText(isSeries ? fillIn(tr("The evening: %1"), HistoryText::winsOver(games, core_.group.people())) : QString());
}

void EveningTally::setText(const QString& text) {
    if (std::exchange(text_, text) != text)
        Q_EMIT changed(text);
}

} // namespace tablemate::ui
