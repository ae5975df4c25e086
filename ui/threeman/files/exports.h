#pragma once

#include "engine/scorekeeper/live/live_game.h"
#include "ui/widgets/save_dialog.h"

class QWidget;

namespace tablemate::ui {

class Notices;

/// The exports. Each asks where to put a file, writes it whole or not at all, and says how that went. The file holds
/// the game as it is when the name is chosen, since phones play on meanwhile.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    explicit Exports(Notices& notices) : notices_(notices) {}

    /// Opens one dialog for every kind of export. The timeline and the line about the evening must last as long as
    /// `source`. `live` is null for a game that is only being watched.
    void choose(const QObject& source, const threeman::Timeline& timeline, const std::function<QString()>& evening,
                const threeman::LiveGame* live);
    /// The game then goes on in that file.
    void moveGame(threeman::LiveGame& game);

private:
    struct Export {
        FileKind kind;
        std::function<QByteArray()> content;
    };
    static Export copyOf(const threeman::LiveGame& game);

    /// Does nothing if `source` has gone by then.
    void save(const QObject& source, const QList<Export>& exports,
              const std::function<void(const QString& path)>& afterwards = {});

    Notices& notices_;
};

} // namespace tablemate::ui
