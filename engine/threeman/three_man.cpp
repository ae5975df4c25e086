#include <tablemate/three_man.h>

#include "engine/threeman/scenario.h"
#include "engine/threeman/standings.h"

#include <array>

namespace tablemate {
namespace {

std::string explain(const threeman::ScenarioFault& fault) {
    using enum threeman::ScenarioFault::Kind;
    static constexpr std::array kNames{"rolls1", "rolls2", "pickValues", "n"};
    const std::string name = kNames.at(static_cast<std::size_t>(fault.field));
    const std::string value = " is " + std::to_string(fault.value);
    const std::string item = name + "[" + std::to_string(fault.index) + "]" + value;
    switch (fault.kind) {
    case Empty: return name + " is empty";
    case TooLong: return name + " holds more than " + std::to_string(threeman::kMaxEntries) + " dice";
    case UnequalLengths: return "rolls1 and rolls2 differ in length";
    case BadDie: return item + ", but a die shows 1 to 6";
    case BadSeat: return item + ", but seats are 0 to n-1";
    case BadPlayerCount: break;
    }
    return name + value + ", but a game has 2 to 20 players";
}

threeman::State playChecked(const threeman::Scenario& scenario) {
    if (const auto faults = faultsOf(scenario); !faults.empty())
        throw std::invalid_argument(explain(faults.front()));
    return finalState(scenario);
}

} // namespace

int ThreeMan::whoWins(const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                      const std::vector<int>& pickValues, int n) const {
    return leaders(playChecked({rolls1, rolls2, pickValues, n})).front();
}

std::vector<int> ThreeMan::points(const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                                  const std::vector<int>& pickValues, int n) const {
    const threeman::State state = playChecked({rolls1, rolls2, pickValues, n});
    std::vector<int> all;
    all.reserve(state.players.size());
    for (const threeman::Player& player : state.players)
        all.push_back(static_cast<int>(player.points));
    return all;
}

} // namespace tablemate
