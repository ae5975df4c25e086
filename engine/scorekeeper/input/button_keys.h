#pragma once

#include "engine/scorekeeper/input/key.h"
#include "engine/threeman/rules.h"

#include <QString>

#include <optional>

// The first three button rules get 7, 8 and 9, which a keypad has to spare. The next eight get F2 to F9.
namespace tablemate::threeman {

/// The index of the rule that a key calls.
std::optional<int> buttonRuleFor(const RuleSet& rules, Key key);

/// Empty for a rule that has none.
QString keyOfRule(const RuleSet& rules, int index);

} // namespace tablemate::threeman
