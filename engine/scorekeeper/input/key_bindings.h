#pragma once

#include "engine/base/clock.h"
#include "engine/threeman/state.h"

#include <QString>

#include <optional>

namespace tablemate::threeman {

/// A key by its meaning, whatever keyboard or layout it came from.
struct Key {
    enum class Kind : std::uint8_t {
        Digit,
        Letter,
        Function,
        Slash,
        Star,
        Plus,
        Minus,
        Dot,
        Next,
        Previous,
        Enter,
        Back,
        Cancel,
        Other,
    };

    Kind kind = Kind::Other;
    int value = 0;      ///< 0 to 9 for a digit, 2 for F2. 'A' to 'Z' for a letter, or 0 if its key has no such place.
    char32_t typed = 0; ///< The character that the layout gives, if that is no digit and none of those letters.
    Time time = 0;      ///< The window system's time for the event, or 0 if it has none.

    bool operator==(const Key&) const = default;
};

/// The index of the rule that a key calls. The first three button rules get 7, 8 and 9, which a keypad has to spare.
/// The next eight get F2 to F9.
std::optional<int> buttonRuleFor(const RuleSet& rules, Key key);

/// Returns the label of a rule's key, or nothing if it has none.
QString keyOfRule(const RuleSet& rules, int index);

} // namespace tablemate::threeman
