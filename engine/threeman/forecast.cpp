#include "engine/threeman/forecast.h"

#include "engine/threeman/fold.h"

#include <algorithm>
#include <random>

namespace tablemate::threeman {
namespace {

Forecast::Stuck whoIsStuck(const RuleSet& rules) {
    const auto isStuck = [&](bool threeMan) {
        return std::ranges::all_of(allRolls(), [&](Dice dice) { return rules.keepsDice(dice, threeMan); });
    };
    if (isStuck(true))
        return isStuck(false) ? Forecast::Stuck::Everyone : Forecast::Stuck::ThreeMan;
    return isStuck(false) ? Forecast::Stuck::Others : Forecast::Stuck::Nobody;
}

Action anyMove(const State& state, std::mt19937& random) {
    if (!isPick(state.due()))
        return Roll{allRolls()[random() % allRolls().size()]};
    for (;;)
        if (const auto id = static_cast<PlayerId>(random() % state.players.size()); state.canPick(id))
            return Pick{id, state.due()};
}

} // namespace

Forecast forecastOf(const RuleSet& rules, int players) {
    constexpr int kSteps = 40'000;
    Setup setup{.rules = std::make_shared<RuleSet>(rules)};
    for (int seat = 0; seat < players; ++seat)
        setup.people.push_back({"-", static_cast<char>('A' + seat)});
    State state = initialState(setup);
    std::mt19937 random(1);
    for (int step = 0; step < kSteps; ++step)
        apply(state, {.action = anyMove(state, random)});

    Points total = 0;
    for (const Player& player : state.players)
        total += player.points;
    const int turns = state.turn.rounds * players + state.turn.passes;
    return {100.0 * static_cast<double>(total) / players / state.rolls, turns > 0 ? 1.0 * state.rolls / turns : 0,
            whoIsStuck(rules)};
}

} // namespace tablemate::threeman
