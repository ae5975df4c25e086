#pragma once

#include "engine/threeman/game.h"

#include <QString>

namespace tablemate::threeman {

/// The name that a phone has made up for itself, or nothing for the laptop.
using Device = QString;
inline const Device kLaptop;

/// The app rolls the dice.
struct Throw {};
struct TakeOver {};
/// It drops the dice that are held, if there are any, and otherwise takes back the last entry.
struct Undo {};
struct Redo {};
struct Rematch {};

/// A correction that may still lack a choice, which is then asked for.
struct Fix {
    Correction correction;
    bool hasScope = false;
    bool splits = false; ///< The next pick that it needs splits the dice.
};

/// A roll whose one die was left over when the game had `steps` steps, and `heldRolls` more rolls were waiting.
struct MissedRoll {
    Dice dice;
    int steps = 0;
    int heldRolls = 0;
};

/// What a device asks of the game.
using Report = std::variant<Action, Fix, MissedRoll, Throw, TakeOver, Undo, Redo, Rematch>;

/// A short message to one device, which goes away by itself.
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
    Time lasts = 4'000;
};

/// A question to one device, which play does not wait for.
struct Offer {
    struct Choice {
        QString label;
        QString outcome; ///< What it would change, where the label does not say.
        Report report;
        char key = 0; ///< A digit, a seat's letter or a slash. An only choice needs none.
    };

    QString question;
    std::vector<Choice> choices;
    bool outlastsPlay = false; ///< Otherwise it lapses when the game changes.
    int id = 0;
};

/// What became of a report.
struct Decision {
    Remark remark;
    std::optional<Offer> offer;
    Remark forLaptop; ///< The news for the typist, if the report came from a phone.

    bool isRefused() const { return remark.kind == Remark::Kind::Refused; }
};

} // namespace tablemate::threeman
