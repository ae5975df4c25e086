#pragma once

#include "engine/base/clock.h"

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
        Equals,
        Back,
        Cancel,
        Other,
    };

    Kind kind = Kind::Other;
    int value = 0;      ///< 0 to 9 for a digit, 2 for F2. 'A' to 'Z' for a letter, or 0 if its key has no such place.
    char32_t typed = 0; ///< The letter that the layout gives, if that is not one of those.
    Time time = 0;      ///< The window system's time for the event, or 0 if it has none.
};

} // namespace tablemate::threeman
