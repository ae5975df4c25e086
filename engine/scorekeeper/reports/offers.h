#pragma once

#include "engine/scorekeeper/reports/report.h"

namespace tablemate::threeman {

/// A question to one device, which play does not wait for.
struct Offer {
    /// When it lapses, if nobody answers. Each includes those after it.
    enum class Until : std::uint8_t { NextEntry, NextReport, TimeIsUp };

    struct Choice {
        QString label;
        QString outcome; ///< What it would change, where the label does not say.
        Claim claim;
        char key = 0; ///< A digit or a seat's letter. An only choice needs none.
    };

    QString question;
    std::vector<Choice> choices;
    Until until = Until::NextEntry;
    Time time = 0; ///< When what it is about took place.
    int id = 0;
};

/// For a report that was taken for a copy. Nothing if it cannot be done twice.
std::optional<Offer> offerToCountAnyway(const Claim& claim, const Timeline& timeline);
/// For a report that differs from the one that was counted, as `step`.
Offer offerToSettle(const Move& move, std::optional<StepId> step, const Timeline& timeline);
/// For a roll that arrived when play had gone on.
Offer offerLateRoll(const Move& move, const State& state);
/// The six rolls that a die which was left over can have been.
Offer offerMissedRoll(int face);
/// The picks that would answer the open question of a correction's plan.
Offer offerPicks(const Correction& correction, const Question& question);
/// A correction under both scopes. Nothing if they come to the same. Throws Refused.
std::optional<Offer> offerOutcomes(Correction correction, const Timeline& timeline);
/// The likeliest places for the blank rolls that the step at `index`, a SetRoller, has skipped. Nothing if no points
/// depend on them.
std::optional<Offer> offerMissedBlanks(const Timeline& timeline, int index);

/// For the last step, a ComeBack. Nothing unless they sat out as the 3-man.
std::optional<Offer> offerHatBack(const Timeline& timeline);

/// "4-5", "a blank roll" or a name.
QString wordsFor(const Move& move, const State& state);

} // namespace tablemate::threeman
