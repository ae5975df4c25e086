#pragma once

#include "engine/scorekeeper/reports/report_intake.h"
#include "engine/threeman/standings.h"

#include <QJsonObject>

/// The game as the page shows it, already in words. resources/phone/types.js describes each object.
namespace tablemate::phone {

/// The log of a snapshot is as long as fits in this.
inline constexpr int kSnapshotBytes = 3000;

/// Adds to `head` all that changes with an entry. Neither its size nor its cost grows with the game.
QJsonObject snapshotOf(const threeman::LiveGame& game, const threeman::ReportIntake& intake, QJsonObject head);

/// The faces that wait for a pick or for the other of split dice, which anyone may drop.
QString diceAtTheTable(const threeman::ReportIntake& intake);

/// Some hundreds of steps at most, from the one at index `from` on, newest first.
QJsonObject logView(const threeman::Timeline& timeline, int from);

QJsonObject rulesView(const threeman::RuleSet& rules);

/// A player's points by cause, and some of the steps before `position` that gave them, newest first.
QJsonObject whyView(const threeman::Timeline& timeline, const std::vector<threeman::Cause>& causes,
                    threeman::PlayerId player, int position);

} // namespace tablemate::phone
