#include "ui/threeman/past_games/evening_tally.h"

#include "engine/scorekeeper/stats/stats_text.h"

#include <QFileInfo>

namespace tablemate::ui {

using namespace threeman;

EveningTally::EveningTally(Scorekeeper& scorekeeper, PastGamesLoader& loader)
    : scorekeeper_(scorekeeper), loader_(loader) {
    connect(&scorekeeper.store, &GameStore::liveChanged, this, &EveningTally::watchForEnd);
    connect(&scorekeeper.store, &GameStore::gameChanged, this, &EveningTally::watchForEnd);
    connect(&scorekeeper.regulars, &Regulars::peopleChanged, this, &EveningTally::count);
    connect(&loader, &PastGamesLoader::loaded, this, &EveningTally::count);
    watchForEnd();
}

void EveningTally::watchForEnd() {
    setText({});
    if (const LiveGame* live = scorekeeper_.store.live(); live != nullptr && live->state().ended)
        loader_.refresh();
}

void EveningTally::count() {
    const LiveGame* live = scorekeeper_.store.live();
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
    setText(isSeries ? fillIn(tr("The evening: %1"), StatsText::winsOver(games, scorekeeper_.regulars.people()))
                     : QString());
}

void EveningTally::setText(const QString& text) {
    if (std::exchange(text_, text) != text)
        Q_EMIT changed(text);
}

} // namespace tablemate::ui
