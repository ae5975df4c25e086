#pragma once

#include <QColor>

namespace tablemate::ui {

struct Colors {
    QColor window, card, raised, line, field;
    QColor text, muted, danger, success;
    QColor accent, onAccent; ///< A fill, and the text on it.
    QColor accentInk;        ///< The accent as text or outline.
    QColor accentWash, changedWash;
    QColor felt, pointsFelt, rim, onFelt;
};

/// Dice, tiles and chips look the same in both themes.
inline constexpr QColor kIvory(0xFA, 0xF7, 0xEE);
inline constexpr QColor kInk(0x1B, 0x1F, 0x26);
inline constexpr QColor kChipRed(0xC6, 0x36, 0x2B);

inline constexpr int kGap = 12;
inline constexpr int kRadius = 12;

/// Sets the application's style and font, once. Until setDarkTheme() the palette is still the system's.
void installStyle();
void setDarkTheme(bool dark);
const Colors& colors();

QColor playerColor(int colour);
/// The player's colour, moved far enough from the cards to be read on them.
QColor playerInk(int colour);
QColor digitColor(int digit);

/// Returns the contrast as WCAG defines it, from 1 to 21.
double contrastRatio(const QColor& one, const QColor& other);

} // namespace tablemate::ui
