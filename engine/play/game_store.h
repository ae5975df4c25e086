#pragma once

#include "formats/journal.h"
#include "formats/settings.h"
#include "play/live_game.h"

namespace tablemate::threeman {

/// Owns the live game, and any earlier one whose file has yet to catch up.
class GameStore : public QObject {
    Q_OBJECT

public:
    GameStore(QString folder, Settings& settings) : folder_(std::move(folder)), settings_(settings) {}

    LiveGame* live() const { return live_.get(); }
    /// A game that is not fully saved, or null.
    LiveGame* unsaved() const;
    /// The game to resume, or nothing.
    QString lastPath() const;

    void start(Setup setup);
    void startCopy(const QByteArray& content);

    struct Opened {
        bool isLive = false;
        QString message;
        QByteArray copyable; ///< What could be opened as a copy instead.
    };

    /// Makes the file the live game, unless it is damaged or in use. Throws InputError if nothing of it can be read.
    Opened open(const QString& path);

    /// Returns the file's path in the trash. Throws InputError.
    QString moveToTrash(const QString& path);

    /// Stops worrying about a game that was saved somewhere else. The live game goes on in that file.
    void continueIn(const LiveGame& game, const QString& path);

Q_SIGNALS:
    /// The previous game lives until this has been handled.
    void liveChanged();
    void savingChanged();

private:
    void makeLive(std::unique_ptr<LiveGame> game);

    QString folder_;
    Settings& settings_;
    std::unique_ptr<LiveGame> live_;
    std::vector<std::unique_ptr<LiveGame>> lagging_;
};

} // namespace tablemate::threeman
