#pragma once

#include "engine/scorekeeper/input/key.h"
#include "engine/threeman/state.h"

#include <QString>

#include <optional>

namespace tablemate::threeman {

/// The seat that a letter key names, or kNobody: by the seat's letter, or by an initial outside A to Z that only one
/// player has. If a key could mean two, it goes to the initial, unless the other player has no second key.
PlayerId seatFor(const State& state, Key key);

/// The index of the rule that a key calls. The first three button rules get 7, 8 and 9, which a keypad has to spare.
/// The next eight get F2 to F9.
std::optional<int> buttonRuleFor(const RuleSet& rules, Key key);

/// Empty for a rule that has none.
QString keyOfRule(const RuleSet& rules, int index);

} // namespace tablemate::threeman
