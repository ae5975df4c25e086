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
    Setup setup() { return setupFor(2 + below(7), rules()); }
    RuleSetPtr rules();
    Roll roll() { return {{1 + below(6), 1 + below(6)}, below(9) == 0}; }

    /// The roll or pick that is due.
    Move move(const State& state);
    Action legalAction(const State& state);

    /// With all its questions answered. Nothing if the chosen step cannot be edited that way.
    std::optional<Correction> correction(const Timeline& timeline, Scope scope);

    /// Adds an action or, now and then, a correction.
    const Entry& addTo(Game& game);

private:
    Action anyAction(const State& state);

    std::mt19937 random_;
};

} // namespace tablemate::test
