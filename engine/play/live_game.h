#pragma once

#include "formats/game_file.h"
#include "threeman/game.h"

#include <QTimer>

namespace tablemate::threeman {

Time now();

/// A live game and its file. Every change is saved before anyone is told of it.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(Game game, std::unique_ptr<GameFile> file);

    /// Starts a file of its own in `folder` that holds `content`, the saved form of `game`.
    static std::unique_ptr<LiveGame> create(Game game, const QByteArray& content, const QString& folder);

    const Game& game() const { return game_; }
    const Timeline& timeline() const { return game_.timeline(); }
    const State& state() const { return game_.state(); }
    const GameFile& file() const { return *file_; }

    /// These throw InputError, changing nothing.
    void submit(const Change& change);
    void undo();
    void redo();

    void retrySaving();

Q_SIGNALS:
    /// `isNewStep` if the timeline grew by one step that is worth animating.
    void changed(bool isNewStep);
    void savingChanged();
    void minutePassed();

private:
    void requireRoom(qsizetype bytes) const;
    void save(const QByteArray& line);
    void watchClock();

    Game game_;
    std::unique_ptr<GameFile> file_;
    QTimer retry_;
    QTimer clock_;
};

} // namespace tablemate::threeman
