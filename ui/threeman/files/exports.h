#pragma once

#include "engine/scorekeeper/live/live_game.h"

class QWidget;

namespace tablemate::ui {

class GameScreen;
class Notices;

/// The exports. Each asks where to put a file, writes it whole or not at all, and says how that went. The file holds
/// the game as it is when the name is chosen, since phones play on meanwhile.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    explicit Exports(Notices& notices) : notices_(notices) {}

    void scoreSheet(const GameScreen& screen);
    void events(const GameScreen& screen);
    void picture(const GameScreen& screen);
    void gameCopy(const threeman::LiveGame& game);
    /// The game then goes on in that file.
    void moveGame(threeman::LiveGame& game);

private:
    /// Does nothing if `source` has gone by then.
    void save(const QObject& source, const QString& kind, const QString& suffix,
              const std::function<QByteArray()>& content,
              const std::function<void(const QString& path)>& afterwards = {});

    Notices& notices_;
};

} // namespace tablemate::ui
