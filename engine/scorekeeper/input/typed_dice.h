#pragma once

#include "engine/scorekeeper/input/dice_pairer.h"
#include "engine/scorekeeper/reports/replies.h"

namespace tablemate::threeman {

/// The way from the laptop's single dice to the live game's rolls. It keeps the times, and warns the typist.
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
    /// The same, and a lone die is left over.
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
