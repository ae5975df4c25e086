#pragma once

#include "tests/support/random_game.h"

#include <array>

namespace tablemate::test {

/// Plays a true game, and types it with one slip in about 20 entries, each mended at once by keys alone.
class Typist {
public:
    enum Slip : std::uint8_t { MissedRoll, ForgottenPick, WrongDie, StrayLetter, SlipCount };

    Typist(unsigned seed, threeman::Setup setup) : random_(seed), truth_(std::move(setup)) {}

    /// The keys for the next entry or two. \b is Backspace.
    std::string next();

    const threeman::Game& truth() const { return truth_; }
    int slips(Slip kind) const { return slips_.at(kind); }

private:
    std::string playMove();
    std::string missRoll();
    std::string forgetPick();
    std::string mistypeDie();

    RandomGame random_;
    threeman::Game truth_;
    std::array<int, SlipCount> slips_{};
};

} // namespace tablemate::test
