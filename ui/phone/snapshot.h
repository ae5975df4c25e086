#pragma once

#include "engine/scorekeeper/live/live_game.h"
#include "engine/threeman/standings.h"

#include <QJsonObject>

/// The game as the page shows it, already in words. resources/phone/types.js describes each object.
namespace tablemate::phone {

/// The log of a snapshot is as long as fits in this.
inline constexpr int kSnapshotBytes = 3000;

/// Adds to `head` all that changes with an entry. Neither its size nor its cost grows with the game.
QJsonObject snapshotOf(const threeman::LiveGame& game, QJsonObject head);

QJsonObject rulesView(const threeman::RuleSet& rules);

/// A player's points by cause, and some of the steps before `position` that gave them, newest first.
QJsonObject whyView(const threeman::Timeline& timeline, const std::vector<threeman::Cause>& causes,
                    threeman::PlayerId player, int position);

/// What the page says by itself, by name.
QJsonObject pageWords();
QString pageLanguage();

} // namespace tablemate::phone
