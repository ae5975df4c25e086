#pragma once

#include "engine/base/clock.h"
#include "engine/threeman/held_dice.h"

#include <deque>

namespace tablemate::threeman {

/// Pairs typed dice into rolls by the typist's own pace, so that a missed or doubled key cannot shift later rolls.
///
/// A die that is left alone for longer than usual is in doubt, and so is the burst of dice after it, until that ends.
/// An odd burst completes the lone die, as after a hesitation. An even one is whole rolls, and leaves it over.
class DicePairer {
public:
    /// What was noticed on the way.
    struct Result {
        int leftOver = 0;
        bool wasRepeat = false; ///< The die left over came so soon after the same face that the finger had bounced.
        int rollsBefore = 0;    ///< The held rolls that were typed before it.
        bool isOutOfStep = false;
    };

    /// `gap` is the time since the die before.
    Result add(HeldDice& held, int face, Time gap);
    /// Decides all that is loose, without waiting.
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
    bool isRepeat_ = false; ///< About the first loose die.
    Time burstTime_ = 0;
    int strangeRolls_ = 0; ///< In a row.
};

} // namespace tablemate::threeman
