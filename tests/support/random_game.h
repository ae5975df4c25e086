#pragma once

#include "tests/support/dump.h"
#include "tests/support/games.h"

#include <random>

namespace tablemate::test {

/// Makes seeded mixes of every kind of entry.
class RandomGame {
public:
    explicit RandomGame(unsigned seed) : random_(seed) {}

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    threeman::Setup setup() { return setupFor(2 + below(7), rules()); }
    threeman::RuleSetPtr rules();
    threeman::Roll roll() { return {{1 + below(6), 1 + below(6)}, below(9) == 0}; }

    /// The roll or pick that is due.
    threeman::Move move(const threeman::State& state);
    threeman::Action legalAction(const threeman::State& state);

    /// With all its questions answered. Nothing if the chosen step cannot be edited that way.
    std::optional<threeman::Correction> correction(const threeman::Timeline& timeline, threeman::Scope scope);

    /// Adds an action or, now and then, a correction.
    const threeman::Entry& addTo(threeman::Game& game);

private:
    threeman::Action anyAction(const threeman::State& state);

    std::mt19937 random_;
};

} // namespace tablemate::test
