#pragma once

#include "engine/threeman/actions.h"
#include "engine/threeman/held_dice.h"

#include <deque>

namespace tablemate::threeman {

/// Pairs typed dice into rolls by the typist's own pace, so that a missed or doubled key cannot shift later rolls.
///
/// A die that is left alone for longer than usual is in doubt, and so is the burst of dice after it, until that ends.
/// An odd burst completes the lone die, as after a hesitation. An even one is whole rolls, and leaves it over.
///
/// Pace cannot find a missed key among rolls that are typed with no pause between them. Such rolls are called a run.
/// The pairer can only tell that a run has fallen out of step, by its rhythm or by a die that is left at its end.
class DicePairer {
public:
    /// What the keys before a lone die say about it.
    enum class LoneDie : std::uint8_t {
        Trusted,  ///< It followed a pause, so it is the first die of a roll.
        Bounced,  ///< It came so soon after the same face that the finger had bounced.
        EndOfRun, ///< It came on the heels of a roll, so any key of that run may be the missing one.
    };

    /// What the pairer noticed while it made rolls.
    struct Result {
        int leftOver = 0; ///< The face of a die that found no partner, or 0.
        LoneDie leftOverWas = LoneDie::Trusted;
        int rollsBefore = 0;      ///< The held rolls that were typed before that die.
        bool startsRun = false;   ///< The die that was added followed a pause, so a roll certainly begins with it.
        bool isOutOfStep = false; ///< The pauses now fall within rolls, and not between them.
    };

    /// Adds a typed die. `gap` is the time since the die before.
    Result add(HeldDice& held, int face, Time gap);
    /// Adds a die that needs no pace: it completes a lone die at once.
    Result addCertain(HeldDice& held, int face);
    /// Pairs every loose die now, without waiting for more.
    Result finish(HeldDice& held);

    LoneDie loneDie() const { return loneDie_; }
    void setLoneDie(LoneDie kind) { loneDie_ = kind; }
    /// A second die that comes sooner than this makes a roll at once.
    Time doubtTime() const;
    /// How long after its last die a burst ends.
    Time burstTime() const { return burstTime_; }

private:
    /// The usual time between the two dice of a roll, or nothing before a few have been typed.
    std::optional<Time> pace() const;
    Time partnerTime(Time gap) const;

    std::deque<Time> gaps_;
    Time lastGap_ = 0;
    int lastFace_ = 0;
    LoneDie loneDie_ = LoneDie::Trusted; ///< This is about the first of the loose dice.
    Time burstTime_ = 0;
    int strangeRolls_ = 0; ///< How many rolls in a row have had a longer pause inside them than before them.
};

} // namespace tablemate::threeman
