#pragma once

#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/reports/report.h"

#include <map>

namespace tablemate::threeman {

/// Who must roll or pick next. Of two who split the dice, it is the first.
PlayerId playerDue(const State& state);

/// The one device that scores. No time can tell a second report of a roll from a second roll, so there is never more
/// than one. It changes only when someone takes over, or when the turn passes to or from a player who enters their
/// own rolls.
class Scoring : public QObject {
    Q_OBJECT

public:
    struct Phone {
        QString owner; ///< A player's name, or nothing.
        bool entersOwnRolls = false;
    };

    explicit Scoring(const GameStore& store);

    const Device& scorer() const { return forThisTurn_ ? *forThisTurn_ : usual_; }
    /// "Ben's phone keeps score". It is empty until a phone that may score has come.
    QString sentence() const;
    /// Names the game as it stands, and who scores it. No name comes twice, not even after a restart.
    QString position() const;

    /// This never moves the scoring by itself. A wish to enter one's own rolls holds from the next turn.
    void introduce(const Device& device, const Phone& phone);
    void takeOver(const Device& device);
    /// The laptop scores again.
    void forgetPhones();

Q_SIGNALS:
    void changed();

private:
    void followTurn();
    void handOver();
    std::optional<Device> phoneOfPlayerDue(const Device& preferred) const;

    const GameStore& store_;
    std::map<Device, Phone> phones_;
    Device usual_;
    std::optional<Device> forThisTurn_;
    std::pair<int, PlayerId> turn_{0, kNobody}; ///< The number of the game, and who is due in it.
    quint64 handOvers_;                         ///< It starts at random.
};

} // namespace tablemate::threeman
