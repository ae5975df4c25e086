#pragma once

#include "engine/threeman/correction.h"
#include "engine/threeman/held_dice.h"

// What a live game has been told and cannot act on yet. It is saved with the game, and changes no score by itself.
// The questions name entries by their ids, which stay true while play goes on.
namespace tablemate::threeman {

/// A typed die found no partner, so a roll may have been missed. That roll belongs after every entry before
/// `firstEntry`, and after `heldRolls` more rolls, which were then waiting for a pick.
struct LeftOverDie {
    int face = 1;
    int firstEntry = 0;
    int heldRolls = 0;
};

/// The dice that were typed from this entry on may have been paired wrongly.
struct OutOfStep {
    int firstEntry = 0;
};

/// The entry moved the dice on by hand, so blank rolls went missing before it. Each place would insert them.
struct MissedBlanks {
    int entry = 0;
    std::vector<Correction> places;
};

/// A player who sat out as the 3-man is back, and `wearer` has the hat.
struct HatBack {
    PlayerId player = kNobody;
    PlayerId wearer = kNobody;
};

/// A correction that may still lack its scope or a pick.
struct Fix {
    Correction correction;
    bool hasScope = false;
    bool splits = false; ///< The next pick that it needs splits the dice.
};

using Topic = std::variant<LeftOverDie, OutOfStep, MissedBlanks, HatBack, Fix>;

/// Beyond this many open questions, the oldest is dropped.
inline constexpr std::size_t kMostOpenQuestions = 20;

/// A question that play does not wait for. It stays until its device answers or dismisses it.
struct OpenQuestion {
    int id = 0;
    std::string device; ///< The name of a phone, or nothing for the laptop.
    Topic topic;

    /// A question never changes, so its id stands for all of it.
    bool operator==(const OpenQuestion& other) const { return id == other.id; }
};

/// The first of two split dice that the program throws. It waits for the other holder to throw theirs.
struct ThrownDie {
    int face = 1;
    bool onLaptop = false; ///< It has the same meaning as in Roll.

    bool operator==(const ThrownDie&) const = default;
};

struct Unsettled {
    HeldDice held;
    std::vector<OpenQuestion> questions; ///< The oldest comes first.
    std::optional<ThrownDie> thrownDie;

    bool operator==(const Unsettled&) const = default;
};

} // namespace tablemate::threeman
