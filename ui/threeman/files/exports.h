#pragma once

#include "engine/scorekeeper/live/live_game.h"

class QWidget;

namespace tablemate::ui {

class Notices;

/// Asks where to put a file, writes it whole or not at all, and says how that went.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    explicit Exports(Notices& notices) : notices_(notices) {}

    void scoreSheet(const threeman::Timeline& timeline);
    void events(const threeman::Timeline& timeline);
    void picture(const threeman::Timeline& timeline);
    void gameCopy(const threeman::LiveGame& game);
    /// The game then goes on in that file.
    void moveGame(threeman::LiveGame& game);

private:
    void save(const QString& kind, const QString& suffix, const QByteArray& content,
              const std::function<void(const QString& path)>& afterwards = {});

    Notices& notices_;
};

} // namespace tablemate::ui
