#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "engine/threeman/standings.h"

#include <QJsonObject>

/// The game as the page shows it, already in words. resources/phone/types.js describes each object.
namespace tablemate::phone {

/// The log of a snapshot is as long as fits in this.
inline constexpr int kSnapshotBytes = 3000;

/// Adds to `head` all that changes with an entry. Neither its size nor its cost grows with the game. These two need a
/// live game.
QJsonObject snapshotOf(const threeman::Scorekeeper& scorekeeper, QJsonObject head);
/// What is for one phone alone.
QJsonObject ownView(const threeman::Scorekeeper& scorekeeper, const threeman::Device& phone);

QJsonObject rulesView(const threeman::RuleSet& rules);

/// The steps from index `before` back to `from`, or only those that gave a player points. There is a screenful at
/// least, and some hundreds at most.
QJsonObject rowsView(const threeman::Timeline& timeline, std::optional<threeman::PlayerId> player, int from,
                     int before);
/// A player's points by cause.
QJsonObject whyView(const threeman::State& state, const std::vector<threeman::Cause>& causes,
                    threeman::PlayerId player);

} // namespace tablemate::phone
