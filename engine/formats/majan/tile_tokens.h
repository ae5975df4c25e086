#pragma once

#include "engine/base/text.h"

#include <vector>

namespace tablemate {

/// What one character of a written hand is.
struct Token {
    enum class Kind : std::uint8_t {
        Numeral,
        Tile, ///< A picture, or the kanji of an honour.
        Suit,
        Back,     ///< A tile that lies face down.
        CallWord, ///< Pon, chi or kan.
        Hash,     ///< Every set after it is called.
        Open,
        Close,
        Comma,
        Gap,    ///< Any other separator.
        Hyphen, ///< These three may mark a called set.
        Plus,
        CallMark,
    };
    /// Japanese players write each suit in its own kind of numeral.
    enum class Script : std::uint8_t { Digits, Kanji, Circled };

    enum Call : std::uint8_t { Pon, Chi, Kan };

    Kind kind = Kind::Gap;
    int value = 0; ///< The rank, the tile, the suit or the Call. 1 for a bracket that is round.
    Script script = Script::Digits;
    bool isRed = false;
    std::u32string written;
    qsizetype position = 0; ///< It counts from 1.

    bool isTile() const { return kind == Kind::Numeral || kind == Kind::Tile; }
    /// Names the token for a message, as in: "x" at character 3.
    QString mention() const;
};

/// Throws InputError if a bracket has no partner. In "1) 2345", the 1 numbers a line and is no tile.
void checkBrackets(QStringView text);

/// Knows the characters that players use, and throws InputError for any other. `offset` is the number of characters
/// before the text.
std::vector<Token> tokensOf(QStringView text, qsizetype offset);

} // namespace tablemate
