#pragma once

#include "engine/scorekeeper/reports/report.h"

namespace tablemate::threeman {

/// The six rolls that a die which was left over can have been. `missed` has that die first.
Offer offerMissedRoll(MissedRoll missed);
/// The picks that would answer the open question of the plan for a fix.
Offer offerPicks(const Fix& fix, const Plan& plan);
/// Offers a correction under both scopes, unless they come to the same. Throws Refused.
std::optional<Offer> offerOutcomes(Correction correction, const Timeline& timeline);
/// The likeliest places for the blank rolls that the step at `index`, a SetRoller, has skipped. Returns nothing if no
/// points depend on them.
std::optional<Offer> offerMissedBlanks(const Timeline& timeline, int index);
/// Offers the hat to a player whose return is the last step, if they sat out as the 3-man.
std::optional<Offer> offerHatBack(const Timeline& timeline);

} // namespace tablemate::threeman
