#pragma once

#include "engine/threeman/game.h"
#include "engine/threeman/unsettled.h"

#include <QString>

namespace tablemate::threeman {

/// The name that a phone has made up for itself, or nothing for the laptop.
using Device = QString;
inline const Device kLaptop;

/// The dice that the typist has entered and the game has not yet played, with any question that pairing them raised.
struct Hold {
    HeldDice dice;
    std::optional<Topic> question;
};
/// The pick that was the last entry should have gone to this player.
struct Repick {
    PlayerId player = kNobody;
};
/// The table has moved on without the pick or roll for points that is owed.
struct Skip {};
/// The program throws the dice, or one of two that are split.
struct Throw {};
struct TakeOver {};
/// It drops the dice that are held, if there are any, and otherwise takes back the last entry.
struct Undo {};
struct Redo {};
struct Rematch {};
/// Reopens a game that has ended, and agrees to end it after one more round.
struct OneMoreRound {};
/// Takes one of the choices that an open question offers, or dismisses it.
struct Answer {
    int question = 0;
    std::optional<int> choice;
};

/// What a device asks of the game.
using Report =
    std::variant<Action, Fix, Hold, Repick, Skip, Throw, TakeOver, Undo, Redo, Rematch, OneMoreRound, Answer>;

/// A short message to one device.
struct Remark {
    /// These are in rising order of urgency.
    enum class Kind : std::uint8_t {
        Note,      ///< It only informs, as after an undo.
        Dropped,   ///< What was half entered is gone, as asked.
        LoneDie,   ///< A die waits for its second.
        PickFirst, ///< Something waits for a pick.
        Refused,   ///< Something was not entered, and the score may be wrong.
    };

    QString text;
    Kind kind = Kind::Note;
    std::optional<Time> lasts = 4'000; ///< With no time, it stays until the next input or change of the game.
};

/// How long a remark stays that asks someone to check the score.
inline constexpr Time kWarningTime = 10'000;

} // namespace tablemate::threeman
