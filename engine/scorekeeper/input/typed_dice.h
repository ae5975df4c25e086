#pragma once

#include "engine/base/clock.h"
#include "engine/scorekeeper/reports/replies.h"
#include "engine/threeman/held_dice.h"

#include <deque>

namespace tablemate::threeman {

/// Pairs typed dice into rolls by the typist's own pace, so that a missed or doubled key cannot shift later rolls.
///
/// A die that is left alone for longer than usual is in doubt, and so is the burst of dice after it, until that ends.
/// An odd burst completes the lone die, as after a hesitation. An even one is whole rolls, and leaves it over.
class DicePairer {
public:
    /// What the pairer noticed while it made rolls.
    struct Result {
        int leftOver = 0;
        bool wasRepeat = false; ///< The die left over came so soon after the same face that the finger had bounced.
        int rollsBefore = 0;    ///< The held rolls that were typed before it.
        bool isOutOfStep = false;
    };

    /// `gap` is the time since the die before.
    Result add(HeldDice& held, int face, Time gap);
    /// Pairs every loose die now, without waiting for more.
    Result finish(HeldDice& held);

    bool loneDieIsRepeat() const { return isRepeat_; }
    /// A second die that comes sooner than this makes a roll at once.
    Time doubtTime() const;
    /// How long after its last die a burst ends.
    Time burstTime() const { return burstTime_; }
    /// A lone die is left over after this long.
    Time longestWait() const;

private:
    /// The usual time between the two dice of a roll, or nothing before a few have been typed.
    std::optional<Time> pace() const;
    Time partnerTime(Time gap) const;

    std::deque<Time> gaps_;
    int lastFace_ = 0;
    bool isRepeat_ = false; ///< Whether the first loose die looks like a bounced key.
    Time burstTime_ = 0;
    int strangeRolls_ = 0; ///< How many have come in a row.
};

/// Turns the laptop's single dice into the live game's rolls. It keeps the times, and warns the typist.
///
/// An `eventTime` is the window system's for the key or click, which holds however late that is handled. It is 0 where
/// there is none.
class TypedDice : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t kMostHeldRolls = 30;

    TypedDice(GameStore& store, Replies& replies, Clock& clock);

    /// These throw InputError. A blank roll comes here only to wait for a pick.
    void add(int face, Time eventTime);
    void addBlank();
    void requireNoHalfRoll(Time eventTime) const;

    /// Decides a burst without waiting for its end. A lone die stays.
    void endBurst();
    /// Ends the burst, and leaves a lone die over.
    void finish();

private:
    LiveGame& game() const { return *store_.live(); }
    Time gapTo(Time eventTime) const;
    bool waitsForSplitDie() const;
    void requireRoom() const;
    void hold(const HeldDice& held, const DicePairer::Result& result);
    void ring();

    GameStore& store_;
    Replies& replies_;
    Clock& clock_;
    DicePairer pairer_;
    Time lastEventTime_ = 0;
    Time lastClockTime_ = 0;
    bool hasAskedForSecond_ = false;
    std::unique_ptr<Alarm> alarm_;
};

} // namespace tablemate::threeman
