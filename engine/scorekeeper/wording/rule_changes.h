#pragma once

#include "engine/threeman/rules.h"

#include <QString>

namespace tablemate::threeman {

struct RuleChanges {
    QString summary; ///< "Rules: added Floor, removed Social"
    QString details; ///< What the new and changed rules say, and each option that differs.
};

RuleChanges changesBetween(const RuleSet& before, const RuleSet& after);

} // namespace tablemate::threeman
