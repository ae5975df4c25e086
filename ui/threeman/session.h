#pragma once

#include "formats/game_file.h"
#include "threeman/game.h"

#include <QTimer>

namespace tablemate::ui {

threeman::Time now();

/// A live game and its file. Every change is saved before anyone is told of it.
class Session : public QObject {
    Q_OBJECT

public:
    Session(threeman::Game game, std::unique_ptr<GameFile> file);

    /// Starts a file of its own in `folder` that holds `content`, the saved form of `game`.
    static std::unique_ptr<Session> create(threeman::Game game, const QByteArray& content, const QString& folder);

    const threeman::Game& game() const { return game_; }
    const threeman::Timeline& timeline() const { return game_.timeline(); }
    const threeman::State& state() const { return game_.state(); }
    const GameFile& file() const { return *file_; }

    /// These throw InputError, changing nothing.
    void submit(const threeman::Change& change);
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

    threeman::Game game_;
    std::unique_ptr<GameFile> file_;
    QTimer retry_;
    QTimer clock_;
};

} // namespace tablemate::ui
