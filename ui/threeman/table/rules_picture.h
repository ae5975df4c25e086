#pragma once

#include "engine/threeman/rules.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace tablemate::ui {

/// The rules of the dice as cards, seen from the roller's seat. Those for the roller's neighbours lie on their sides.
void drawRulesPicture(QPainter& painter, const QRectF& area, const threeman::RuleSet& rules);

/// Puts the picture into words, for a screen reader.
QString describeRulesPicture(const threeman::RuleSet& rules);

/// The rules that the picture leaves out, or does not tell in full.
std::vector<threeman::Rule> rulesBeyondPicture(const threeman::RuleSet& rules);

} // namespace tablemate::ui
