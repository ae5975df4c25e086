#pragma once

#include "engine/base/settings.h"
#include "engine/formats/threeman/journal.h"
#include "engine/scorekeeper/live/live_game.h"

namespace tablemate::threeman {

/// A point in the evening's play. It never comes back, not even by undo.
struct PlayMark {
    int game = 0; ///< Counts the games that have been live.
    int revision = 0;

    bool operator==(const PlayMark&) const = default;
};

/// The owner of the live game, and of any other whose file has yet to catch up.
class GameStore : public QObject {
    Q_OBJECT

public:
    GameStore(QString folder, RescueFolders rescueFolders, Settings& settings, Clock& clock);

    const QString& folder() const { return folder_; }
    const RescueFolders& rescueFolders() const { return rescueFolders_; }
    Time now() const { return clock_.now(); }
    LiveGame* live() const { return live_.get(); }
    PlayMark mark() const { return {gamesHosted_, live_ ? live_->revision() : 0}; }
    /// A game that is not fully saved, or null.
    LiveGame* unsaved() const;

    /// The game that was played last, in any window, or nothing.
    QString lastPath() const;

    /// Leaves the live game as it is.
    void start(Setup setup);
    /// Gives a saved game to `use`, without making it live. Throws InputError.
    void borrow(const QString& path, const std::function<void(LiveGame&)>& use);
    void startCopy(const QByteArray& content);

    struct Opened {
        enum class Result : std::uint8_t { Live, Damaged, InAnotherWindow, OnAnotherComputer };

        Result result = Result::Live;
        QString message;
        QByteArray copyable; ///< What could be opened as a copy instead.
    };
    enum class Lock : std::uint8_t { Respect, TakeOver };

    /// Makes the file the live game, unless it is damaged or in use. Throws InputError if nothing of it can be read.
    Opened open(const QString& path, Lock lock = Lock::Respect);

    struct Trashed {
        QString path;
        QString inTrash;
        QByteArray unsaved; ///< The whole game, if its file was behind.
    };

    /// These throw InputError.
    Trashed trash(const QString& path);
    void restore(const Trashed& trashed);

    /// Saves a game that is not live, at `path` or else in a new file, and keeps trying if that fails.
    Autosave& takeIn(const QString& path, const QByteArray& content);
    /// Moves a game to a file that holds a copy of it. Throws InputError.
    static void continueIn(LiveGame& game, const QString& path);

    /// Tries once more to save every game, and returns whether all are saved.
    bool catchUp();

Q_SIGNALS:
    /// Another game is live, or none. The previous one lives until this has been handled.
    void liveChanged();
    /// It follows liveChanged() if the game is a new one.
    void started();
    /// The live game's own signals are passed on here, for listeners that outlast one game.
    void gameChanged(const tablemate::threeman::Update& update);
    void unsettledChanged();
    void rollsDropped(const std::vector<tablemate::threeman::Dice>& rolls, const QString& why);
    void savingChanged();
    void notice(const QString& message);

private:
    std::unique_ptr<LiveGame> host(Journal journal, std::unique_ptr<GameFile> file, const QByteArray& content,
                                   LiveGame::Use use = LiveGame::Use::Played);
    std::unique_ptr<LiveGame>* holderOf(const QString& path);
    void makeLive(std::unique_ptr<LiveGame> game);
    void rememberLive();

    QString folder_;
    RescueFolders rescueFolders_;
    Settings& settings_;
    Clock& clock_;
    std::unique_ptr<LiveGame> live_;
    int gamesHosted_ = 0;
    std::vector<std::unique_ptr<LiveGame>> lagging_;
};

/// Watches whether a game is really being played, which means that it is unfinished and has changed lately.
class Activity : public QObject {
    Q_OBJECT

public:
    static constexpr Time kIdleLimit = 20 * kMinute;

    Activity(const GameStore& store, Clock& clock);

    bool isPlaying() const { return playing_; }

Q_SIGNALS:
    void changed(bool playing);

private:
    void countFrom(Time lastChange);

    const GameStore& store_;
    Clock& clock_;
    std::unique_ptr<Alarm> idle_;
    bool playing_ = false;
};

} // namespace tablemate::threeman
