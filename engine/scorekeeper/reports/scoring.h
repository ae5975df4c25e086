#pragma once

#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/reports/report.h"

#include <map>

namespace tablemate::threeman {

/// Who must roll or pick next. Of two who split the dice it is the first, until the program has thrown that die.
PlayerId playerDue(const LiveGame& game);

/// The one device that scores. No time can tell a second report of a roll from a second roll, so there is never more
/// than one. It changes only when someone takes over, or when the turn passes to or from a player who enters their
/// own rolls. This class also knows whom each phone belongs to.
class Scoring : public QObject {
    Q_OBJECT

public:
    struct Phone {
        QString owner; ///< A player's name, or nothing.
        bool entersOwnRolls = false;
    };

    explicit Scoring(const GameStore& store);

    /// A table with no dice has no rolls to report, and so needs no scorer. scorer() is then always the laptop.
    bool isNeeded() const { return store_.live() == nullptr || !store_.live()->state().appThrows; }
    const Device& scorer() const;
    /// "Ben's phone keeps score". It is empty until a phone that may score has come, and while no scorer is needed.
    QString sentence() const;

    bool hasPhones() const { return !phones_.empty(); }
    bool hasPhoneOf(PlayerId player) const;
    /// The player of the live game that the phone says it is, or kNobody.
    PlayerId ownerOf(const Device& phone) const;

    /// Names the game as it stands, and who scores it. No name comes twice, not even after a restart.
    QString position() const;
    /// Says in a sentence what has happened since position() gave `earlier`. Returns nothing if nothing has.
    QString changeSince(const QString& earlier) const;

    /// This never moves the scoring by itself. A wish to enter one's own rolls holds from the next turn.
    void introduce(const Device& device, const Phone& phone);
    void takeOver(const Device& device);
    /// The laptop scores again.
    void forgetPhones();

Q_SIGNALS:
    void changed();

private:
    struct Moment {
        int game = 0;
        PlayerId roller = kNobody; ///< Whose turn it is. That stays the same while someone else rolls for points.
        PlayerId due = kNobody;

        bool operator==(const Moment&) const = default;
    };

    void followTurn();
    void handOver();
    std::optional<Device> phoneOfPlayerDue(const Device& preferred) const;

    const GameStore& store_;
    std::map<Device, Phone> phones_;
    Device usual_;
    std::optional<Device> forThisTurn_;
    bool standsInForRoller_ = false; ///< forThisTurn_ took over from the roller's own phone, until the dice pass.
    Moment moment_;
    QString run_; ///< A random name for this run of the program.
    int handOvers_ = 0;
};

} // namespace tablemate::threeman
