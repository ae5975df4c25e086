#pragma once

#include "engine/base/text.h"
#include "engine/threeman/state.h"

#include <QStringList>

namespace tablemate {

inline constexpr int kMaxNameLength = 40;
inline constexpr int kMaxRuleNameLength = 80; ///< A rule that is made up at the table is its own name.

/// Strips typed text of control characters and of spaces at its ends. Returns nothing if none of it would show.
QString tidyText(QString text);

/// Gives one text for all names that look alike, by dropping case, Unicode's forms, invisible marks and doubled spaces.
QString comparableName(QString name);
/// `name`, with the lowest number after it that makes it look like none of `taken`.
QString distinctFrom(const QStringList& taken, const QString& name);

/// Why a name cannot be used, or nothing. Length is counted in characters as people see them.
QString nameFault(const QString& name, int longest = kMaxNameLength);

/// What a blank name becomes, such as "Player 2". It is saved, so it is not translated.
QString defaultName(int number);
bool isDefaultName(const QString& name);

/// Gives a letter to each person whose key is 0: their initial, else another letter of their name, else any. None gets
/// one that is `taken` or held by the others, nor one that is `reserved` while there is a choice.
void giveLetters(std::vector<threeman::Person>& people, std::string taken, const std::string& reserved);

/// The text as someone would type it in a hurry: in small letters, with no accents or invisible marks.
QString withoutAccents(const QString& text);

/// Turns typed names into people: a blank gets a default, a repeat gets a number, and each gets a key.
/// Throws InputError.
std::vector<threeman::Person> seatPeople(const QStringList& names);

/// Does that for someone who joins or, if `renamed` is given, for that player's new name.
threeman::Person personFor(const threeman::State& state, const QString& name,
                           threeman::PlayerId renamed = threeman::kNobody);

} // namespace tablemate
