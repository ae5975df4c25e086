#pragma once

#include "engine/threeman/legality.h"
#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// A step keeps its id through later corrections. `part` tells apart the steps that one correction added.
struct StepId {
    int entry = 0;
    int part = 0;

    bool operator==(const StepId&) const = default;
};

/// A step normally *scores*, and *steers* the dice and the hat. A fix to one roll can part the two jobs, since the
/// table went on from the roll as first entered. correction.h has a worked example.
enum class Role : std::uint8_t {
    Played,             ///< Scores and steers.
    SteersOnly,         ///< The step as it was first entered, which the log strikes out.
    ScoresOnly,         ///< The step as it was corrected. It stands just before the one that steers.
    ScoresOnlyFollowUp, ///< A pick or a roll for points that the corrected step called for.
};

constexpr bool scoresOnly(Role role) {
    return role == Role::ScoresOnly || role == Role::ScoresOnlyFollowUp;
}

/// Where an entry was made. It changes no score.
enum class Source : std::uint8_t { Laptop, Phone };

struct Step {
    StepId id;
    Time time = 0;
    Action action;
    Role role = Role::Played;
    bool amended = false; ///< Changed or added by a correction.
    /// If a step that only scores calls for a new 3-man, this is whom the table did pick, if anyone.
    PlayerId newThreeMan = kNobody;
    Source source = Source::Laptop;
    std::vector<Dice> undoneThrows; ///< They are copied from its entry.

    bool isCountedRoll() const { return std::holds_alternative<Roll>(action) && role != Role::SteersOnly; }
    /// Says whether it is a roll, blank or not, that both scores and steers.
    bool isPlayedRoll() const {
        return role == Role::Played && (std::holds_alternative<Roll>(action) || std::holds_alternative<Pass>(action));
    }
};

struct Outcome {
    Due due = Due::Roll;        ///< What the game was waiting for before the step.
    PlayerId actor = kNobody;   ///< Who rolled or picked.
    PlayerId partner = kNobody; ///< Who rolled die two of split doubles.
    Events events;
    RuleSetPtr formerRules; ///< Only a change of rules has them.
    std::string formerName; ///< Only a change of name has one.
};

/// Throws Refused.
State initialState(const Setup& setup);

/// The one scoring path. Throws Refused, leaving `state` as it was.
Outcome apply(State& state, const Step& step);

/// The state that a step in this role would be judged against.
State seenBy(State state, Role role);

} // namespace tablemate::threeman
