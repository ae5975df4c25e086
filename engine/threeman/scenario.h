#pragma once

#include "engine/threeman/timeline.h"

namespace tablemate::threeman {

/// A whole Classic game as four values. <tablemate/three_man.h> says what they mean.
struct Scenario {
    std::vector<int> rolls1;
    std::vector<int> rolls2;
    std::vector<int> pickValues;
    int players = 0;

    bool operator==(const Scenario&) const = default;
};

enum class ScenarioField : std::uint8_t { Rolls1, Rolls2, PickValues, Players };

struct ScenarioFault {
    enum class Kind : std::uint8_t { Empty, TooLong, UnequalLengths, BadDie, BadSeat, BadPlayerCount };
    ScenarioField field;
    Kind kind;
    int index = 0; ///< The place of the bad value, from 0.
    int value = 0;
};

/// Returns at most one fault for each field.
std::vector<ScenarioFault> faultsOf(const Scenario& scenario);

/// These need a scenario without faults. Its players are named "Player 0", "Player 1" and so on.
Timeline timelineOf(const Scenario& scenario);
State finalState(const Scenario& scenario);

const std::vector<Scenario>& exampleScenarios();

} // namespace tablemate::threeman
