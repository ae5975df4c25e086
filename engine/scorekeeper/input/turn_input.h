#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "engine/scorekeeper/input/key.h"
#include "engine/scorekeeper/live/game_store.h"

#include <random>

namespace tablemate::threeman {

/// A passing word about the last key.
struct Remark {
    enum class Kind : std::uint8_t {
        Dropped,  ///< What was half entered is gone, as asked.
        Note,     ///< Only for information, as after an undo.
        Refused,  ///< Something typed was not entered.
        PickFirst ///< It waits for a pick.
    };

    QString text;
    Kind kind = Kind::Dropped;
};

/// The state machine from keys and clicks to entries, made for a typist who watches the dice and not the screen: each
/// key changes something, or leaves a remark. Its commands need a live game, and never throw.
class TurnInput : public QObject {
    Q_OBJECT

public:
    static constexpr Time kIdleTime = 10'000;
    static constexpr Time kRemarkTime = 4'000;
    /// Within this time of a roll, the same roll from someone else is taken for a second report of it.
    static constexpr Time kEchoTime = 3'000;
    static constexpr std::size_t kMostWaitingDice = 60;

    TurnInput(GameStore& store, Clock& clock);

    const HalfEntry& half() const { return half_; }
    /// Its text is empty once it has passed.
    const Remark& remark() const { return remark_; }

    void press(Key key);

    /// A face, or HalfEntry::kBlankRoll.
    void enterDie(int face);
    /// Answers the command or the pick that wants a seat.
    void chooseSeat(PlayerId player);
    void toggleSplit();
    void rollForMe();
    void submit(const Change& change);

    /// Drops what is half entered if there is any, else takes back the last entry.
    void undo();
    void redo();

    /// These throw InputError, for the phone to show. `phone` is any name but an empty one.
    void enterFromPhone(const Action& action, const QString& phone);
    /// Returns what to tell the phone.
    QString undoFromPhone();

    /// For a key that something else has turned down. This needs no live game.
    void refuse(const QString& why);
    void tell(const QString& note);

Q_SIGNALS:
    /// The half entry or the remark. They can also change with the game, which has its own signal.
    void changed();
    void remarked(const tablemate::threeman::Remark& remark);

private:
    /// The latest entry, while it is a roll.
    struct LastRoll {
        Dice dice;
        Time time = 0;
        QString phone; ///< Empty for the laptop.
        bool overtookTypist = false;
    };

    LiveGame& game() const { return *store_.live(); }
    const State& state() const { return game().state(); }

    template <typename Work>
    void act(Work work);
    void onGameChanged(const Update& update);
    void onIdle();
    void say(const QString& text, Remark::Kind kind);

    void interpret(Key key);
    void takeDigit(Key key);
    void takeDie(int face);
    void takeLetter(Key key);
    void takeSeat(PlayerId player);
    void takeEnter();
    void moveChoice(int steps);
    void begin(HalfEntry::Command command);
    void enter(const Change& change);
    void playWaitingDice();
    void dropLatest(Remark::Kind kind);
    void drop(Remark::Kind kind);
    void refuseEcho(Dice dice, const QString& phone);
    void refuseOvertakenDie();
    void requirePlay() const;
    [[noreturn]] void refuseForNoPick() const;

    GameStore& store_;
    Clock& clock_;
    HalfEntry half_;
    Remark remark_;
    Record retraced_; ///< What the last undo or redo moved.
    std::optional<LastRoll> lastRoll_;
    bool acting_ = false;
    std::unique_ptr<Alarm> idle_;
    std::unique_ptr<Alarm> remarkPasses_;
    std::mt19937 random_;
};

} // namespace tablemate::threeman
