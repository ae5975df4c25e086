#pragma once

#include "engine/threeman/state.h"

#include <stdexcept>

namespace tablemate::threeman {

enum class Refusal : std::uint8_t {
    GameOver,
    GameNotOver,
    BadDie,
    PickIsDue,
    PickNotDue,
    CannotBePicked,
    CannotSplit,
    NoSuchButton,
    NoSuchPlayer,
    NoSuchSeat,
    NotPlaying,
    NotSittingOut,
    HasNotLeft,
    TooFewPlayers,
    TableFull,
    TooManyPeople,
    BadName,
    BadKey,
    BadPoints,
    BadRules,
    BadGoal,
    BadCorrection,
    TooManyEntries,
};

/// Thrown before anything has changed. The wording is left to the layer that can translate it.
class Refused : public std::invalid_argument {
public:
    explicit Refused(Refusal reason) : std::invalid_argument("the game refused an entry"), reason_(reason) {}
    Refusal reason() const { return reason_; }

private:
    Refusal reason_;
};

std::optional<Refusal> refusalOf(const Setup& setup);
std::optional<Refusal> refusalOf(const State& state, const Action& action);

} // namespace tablemate::threeman
