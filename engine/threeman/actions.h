#pragma once

#include "engine/threeman/rules.h"

#include <optional>
#include <variant>

namespace tablemate::threeman {

using PlayerId = int; ///< It counts in order of arrival, and outlives changes of seat and name.
using Points = std::int64_t;
using Time = std::int64_t; ///< Milliseconds since 1970, UTC.

inline constexpr PlayerId kNobody = -1;
inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxSeats = 20;
inline constexpr int kMaxPeople = 200; ///< This counts a whole game, and those who left.
inline constexpr int kMaxEntries = 200'000;
inline constexpr int kMaxGoal = 100'000;
inline constexpr Points kMaxAdjustment = 9'999;
inline constexpr Points kMaxCatchUp = 999'999'999;

/// What the game is waiting for.
enum class Due : std::uint8_t {
    Roll,
    RollForPoints,
    ThreeManPick,
    PointsPick,
    RollerPick,
    SecondRollerPick,
    DeferredRule, ///< Never waited for: a rule queued until the new 3-man, or a title's new holder, is known.
    TitlePick,
};

constexpr bool isPick(Due due) {
    switch (due) {
    case Due::ThreeManPick:
    case Due::PointsPick:
    case Due::RollerPick:
    case Due::TitlePick:
    case Due::SecondRollerPick: return true;
    case Due::Roll:
    case Due::RollForPoints:
    case Due::DeferredRule: break;
    }
    return false;
}

struct Goal {
    enum class Unit : std::uint8_t { None, Rolls, Rounds, Minutes };
    Unit unit = Unit::None;
    int amount = 0;

    bool operator==(const Goal&) const = default;
};

struct Person {
    std::string name;
    char key = 'A';            ///< This letter picks them if no name at the table begins with it.
    std::optional<int> colour; ///< It is from 0 to kMaxSeats - 1. With none, their PlayerId stands in.

    bool operator==(const Person&) const = default;
};

struct Setup {
    std::vector<Person> people; ///< They are in seat order.
    RuleSetPtr rules = classic();
    Goal goal;
    Time time = 0;
    int firstPlace = 0;     ///< The first seat is drawn at this place. It changes no score.
    bool appThrows = false; ///< The table has no dice.
};

/// Points given so that being away does not pay.
struct CatchUp {
    Points points = 0;
    bool isAverage = false; ///< If so, a correction with Scope::Onwards works the points out again.
};

struct Roll {
    Dice dice;
    bool byApp = false;
    std::optional<PlayerId> roller; ///< Who had taken the dice, if not the one whose turn it was.
    bool onLaptop = false;          ///< The laptop threw for a player, at a table where phones throw too.
};
/// A roll whose faces nobody caught. The dice pass on, or a roll for points that was due comes to nothing.
struct Pass {};
struct Pick {
    PlayerId player = kNobody;
    Due answers = Due::RollerPick;
    bool split = false; ///< The player gets only die one, and a second pick follows.
};
struct Press {
    int rule = 0;                   ///< Index of a button rule in the set in force.
    std::optional<PlayerId> player; ///< Who is charged. No pick is then asked for, and one may be due meanwhile.
};
struct Join {
    Person person;
    int seat = 0;
    CatchUp catchUp;
};
struct SitOut {
    PlayerId player = kNobody;
};
struct ComeBack {
    PlayerId player = kNobody;
    CatchUp catchUp;
};
struct Leave {
    PlayerId player = kNobody;
};
/// Someone who left returns as the same player, with the points that they had.
struct Rejoin {
    PlayerId player = kNobody;
    int seat = 0;
    char key = 'A'; ///< A newcomer may have taken the letter that they had.
    CatchUp catchUp;
};
struct MoveSeat {
    PlayerId player = kNobody;
    int seat = 0;
};
struct Rename {
    PlayerId player = kNobody;
    std::string name;
    char key = 0; ///< A new letter, which only games before format 5 give.
};
struct Adjust {
    PlayerId player = kNobody;
    Points points = 0;
    std::string reason;
};
struct SetRoller {
    PlayerId player = kNobody;
};
struct SetThreeMan {
    PlayerId player = kNobody;
};
struct SetRules {
    RuleSetPtr rules;
    bool dealsHat = false; ///< The hat goes as these rules say for the start of a game.
};
struct SetGoal {
    Goal goal;
    bool fromNow = true; ///< Format 1 counted from the start of the game.
};
struct End {};
/// Reopens a game that has ended.
struct Reopen {};
/// The game has ended in a tie, and this player won the roll-off for it.
struct WinRollOff {
    PlayerId player = kNobody;
};
/// The table lets the agreed end pass.
struct PlayOn {};

enum class Edit : std::uint8_t { Replace, Insert, Delete };
enum class Scope : std::uint8_t {
    ThisOnly, ///< The table followed the screen: later rollers, picks and points stand.
    Onwards,  ///< The table followed the real dice: everything later is worked out again.
};

/// What a correction can put into the past.
using Move = std::variant<Roll, Pick, Pass>;

/// The trace that a correction leaves in the log. It changes nothing, and is never entered directly.
struct Corrected {
    Edit edit = Edit::Replace;
    Scope scope = Scope::ThisOnly;
    bool wasPick = false;
    int roll = 0;

    struct Details {
        Move was;                ///< For an insertion, it is the move that came next.
        std::optional<Move> now; ///< A deletion has none.
        PlayerId wasBy = kNobody;
        std::vector<Points> gains; ///< What it did to each total, by PlayerId.
        int extraBlanks = 0;
    };
    std::shared_ptr<const Details> details; ///< It is held apart, so that every other action stays small.
};

using Action = std::variant<Roll, Pass, Pick, Press, Join, SitOut, ComeBack, Leave, Rejoin, MoveSeat, Rename, Adjust,
                            SetRoller, SetThreeMan, SetRules, SetGoal, End, Reopen, WinRollOff, PlayOn, Corrected>;

/// Builds a visitor for std::visit from lambdas.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace tablemate::threeman
