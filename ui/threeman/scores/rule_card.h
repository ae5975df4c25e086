#pragma once

#include "engine/threeman/rules.h"

class QWidget;

namespace tablemate::ui {

/// The rules as a picture, and in sentences whatever that leaves out.
QWidget* makeRuleCard(const threeman::RuleSet& rules);

/// Shows only the sentences, all in sight and as large as fit.
QWidget* makeRuleBoard(const threeman::RuleSet& rules);

} // namespace tablemate::ui
