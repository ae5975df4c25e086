#pragma once

#include <cstdint>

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
    int value = 0; ///< 0 to 9 for a digit, 'A' to 'Z' for a letter, 2 for F2.
};

} // namespace tablemate::threeman
