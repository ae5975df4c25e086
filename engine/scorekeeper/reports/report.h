#pragma once

#include "engine/threeman/entry_log.h"

#include <QString>

namespace tablemate::threeman {

/// A phone's name, or nothing for the laptop.
using Device = QString;

/// Where and when a key was pressed or a tap made. A report can arrive much later.
struct Origin {
    Device device;
    Time time = 0;
    QString receipt; ///< Saved with the entry that comes of it, so that a phone can be told of that after a restart.
};

/// `entry` is the id of the entry that is meant, or 0 for whichever is next.
struct Undo {
    int entry = 0;
};
struct Redo {
    int entry = 0;
};
struct Rematch {};

/// What a device says has happened, or should.
using Claim = std::variant<Action, Correction, Undo, Redo, Rematch>;

/// A passing word to one device about its last report.
struct Remark {
    /// In rising order of urgency.
    enum class Kind : std::uint8_t {
        Note,      ///< Only for information, as after an undo.
        Counted,   ///< Someone else has entered the same.
        Dropped,   ///< What was half entered is gone, as asked.
        LoneDie,   ///< A die waits for its second. This stays until that is settled.
        PickFirst, ///< A roll waits for a pick.
        Refused,   ///< Something was not entered, and the score may be wrong.
    };

    QString text;
    Kind kind = Kind::Note;
};

} // namespace tablemate::threeman
