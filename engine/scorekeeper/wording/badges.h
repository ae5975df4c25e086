#pragma once

#include "engine/threeman/state.h"

#include <QStringList>

namespace tablemate::threeman {

/// The text on each person's disc: the initial of their name. Where initials clash, it is followed by a character that
/// tells the names apart, so Ben and Bella get "BN" and "BL", and Player 2 gets "P2".
QStringList badgesFor(const QStringList& names);
/// The same for a game, by PlayerId. Those who have left keep their initial, and clash with nobody.
QStringList badgesOf(const State& state);

/// The letter that picks each player although their name does not begin with it, by PlayerId, or 0 for none. It is
/// their saved letter, unless a name at the table begins with that. A name that does not begin with a letter from A to
/// Z, which the keyboard may be unable to type, then gets a free one.
std::string spareLettersOf(const State& state);
bool beginsWithPlainLetter(const std::string& name);

} // namespace tablemate::threeman
