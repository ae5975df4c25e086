#pragma once

#include <cstdint>

namespace tablemate::threeman {

/// A key by its meaning, whatever keyboard or layout it came from.
struct Key {
    enum class Kind : std::uint8_t { Digit, Letter, Split, Back, Cancel };

    Kind kind = Kind::Cancel;
    int value = 0; ///< 0 to 9 for a digit, 'A' to 'Z' for a letter.
};

} // namespace tablemate::threeman
