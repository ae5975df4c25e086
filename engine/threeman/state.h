#pragma once

#include "engine/threeman/actions.h"

#include <map>
#include <optional>

namespace tablemate::threeman {

enum class Presence : std::uint8_t { Playing, SittingOut, Left };

/// Divisible by every table size, so that averages add up without rounding.
inline constexpr Points kShareUnit = 232'792'560;

struct Player {
    std::string name;
    char key = 'A';
    Presence presence = Presence::Playing;
    Points points = 0;
    Points missedShares = 0; ///< The average taken by the others while this player was away, times kShareUnit.
    std::optional<int> colour;

    bool operator==(const Player&) const = default;
};

/// Something that must happen before the next ordinary roll.
struct Task {
    Due due = Due::Roll;
    RulePtr rule; ///< It is null for a hat pick that no rule asked for.
    PlayerId giver = kNobody;
    PlayerId first = kNobody;  ///< Who rolls for points.
    PlayerId second = kNobody; ///< Who rolls die two of split doubles.
    int points = 0;            ///< What a pick for points, or a deferred rule, will give.
    bool bounced = false;
    bool paysNothing = false; ///< Raised by a step that only steers, so it gives no fixed points.

    /// False for a task that only settles who has the hat or a title, and for a rule that waits on that.
    bool leadsToPoints() const { return due != Due::ThreeManPick && due != Due::TitlePick && due != Due::DeferredRule; }
    bool operator==(const Task&) const = default;
};

/// Where the dice and the hat are, and what is owed.
struct Turn {
    /// Why the dice will go to the seat beside the 3-man, as soon as nothing is owed. See BesideHat.
    enum class FollowsHat : std::uint8_t { No, ToStart, AfterRoll };

    PlayerId roller = 0;
    PlayerId threeMan = kNobody;
    Direction direction = Direction::Right;
    std::vector<Task> tasks;
    int passes = 0;                         ///< How often the dice have passed since the round began.
    int rounds = 0;                         ///< The rounds played since the end was agreed.
    int streak = 0;                         ///< The roller's ordinary rolls since they got the dice.
    bool hatIsOff = false;                  ///< The next three takes it, whatever the rules say.
    std::map<std::string, PlayerId> titles; ///< The latest holder of each title.
    FollowsHat followsHat = FollowsHat::No;

    bool operator==(const Turn&) const = default;
};

/// The agreed end, and where it counts from.
struct Agreement {
    Goal goal;
    Time since = 0;
    int rollsBefore = 0;
    bool playingOn = false; ///< If so, it never ends the game again.
};

struct State {
    std::vector<Player> players; ///< Indexed by PlayerId.
    std::vector<PlayerId> seats; ///< Everyone who has not left.
    RuleSetPtr rules;
    Turn turn;
    std::optional<Turn> scoringTurn; ///< The turn as a step that only scores left it, for its follow-ups. See Role.
    Agreement agreement;
    Time started = 0;
    int firstPlace = 0;     ///< It is copied from the set-up.
    bool appThrows = false; ///< It is copied from the set-up.
    int rolls = 0;
    bool ended = false;
    PlayerId rollOffWinner = kNobody; ///< It counts only while the game is over and they are tied for first.

    const Player& player(PlayerId id) const { return players[static_cast<std::size_t>(id)]; }
    Player& player(PlayerId id) { return players[static_cast<std::size_t>(id)]; }
    int colourOf(PlayerId id) const { return player(id).colour.value_or(id % kMaxSeats); }
    Person person(PlayerId id) const { return {player(id).name, player(id).key, colourOf(id)}; }
    int playerCount() const { return static_cast<int>(players.size()); }
    int seatCount() const { return static_cast<int>(seats.size()); }
    bool isPlaying(PlayerId id) const;
    bool isSeated(PlayerId id) const;
    bool hasLeft(PlayerId id) const { return id >= 0 && id < playerCount() && !isSeated(id); }
    int seatOf(PlayerId id) const;
    std::vector<PlayerId> playing() const;
    int playingCount() const;
    /// Says where round the table a seat is drawn.
    std::size_t placeOfSeat(std::size_t seat) const;
    /// Nobody while its holder is away, or no rule in force has it.
    PlayerId holderOf(const std::string& title) const;
    std::vector<std::string> titlesOf(PlayerId id) const;

    /// The player `steps` places to the right (left if negative), skipping anyone absent.
    PlayerId neighbour(PlayerId of, int steps) const;
    PlayerId nextRoller() const;
    /// The player after the 3-man, in the direction of play. There must be a 3-man.
    PlayerId besideThreeMan() const { return neighbour(turn.threeMan, turn.direction == Direction::Right ? 1 : -1); }
    /// How often the dice must pass to reach someone who is playing.
    int passesTo(PlayerId id) const;
    /// How many passes were missed if they have the dice already. One seat back is a pass too many, and gives -1.
    int passesToMend(PlayerId id) const;

    Due due() const { return turn.tasks.empty() ? Due::Roll : turn.tasks.front().due; }
    PlayerId diceHolder() const;
    /// Says whether a pick or a roll is owed that would give points. Moving the dice by hand drops those.
    bool owesPoints() const;
    bool canPick(PlayerId id) const;
    bool canSplit() const;
    /// Says whether two players must now roll a die each.
    bool isSplitRollDue() const { return due() == Due::RollForPoints && turn.tasks.front().second != kNobody; }

    /// Says whether the table is rolling off for its first 3-man.
    bool isOpeningRollOff() const {
        return rolls == 0 && !ended && !appThrows && rules->firstThreeMan == FirstThreeMan::Chosen &&
               due() == Due::ThreeManPick && !turn.tasks.front().rule;
    }

    /// Gives the hat, and with it perhaps the dice, as the rules say for the start of a game.
    void dealHat();

    Points tableAverage() const;
    Points missedAverage(PlayerId id) const;
};

/// One consequence of an action. Points change through events and in no other way.
struct Event {
    enum class Kind : std::uint8_t {
        Scored,      ///< `player` gets `points` by `rule`.
        Adjusted,    ///< `player` gets `points` by hand.
        CaughtUp,    ///< `player` gets `points` for having been away.
        HatMoved,    ///< It went from `other` to `player`. Either may be kNobody.
        PickAsked,   ///< `player` must pick, for `rule`.
        Handed,      ///< `player` must roll for points, with `other` if the dice are split.
        Bounced,     ///< `player`, the giver, must roll for twice the total.
        Reversed,    ///< The dice now travel the other way.
        Said,        ///< The rule's text is read out.
        NoHolder,    ///< `rule` aimed at the 3-man, or at a title, while nobody held that.
        DicePassed,  ///< They went from `other` to `player`.
        Waived,      ///< What `rule` asked for will not happen.
        TitleMoved,  ///< The title of `rule`, from `other` to `player`.
        Backfired,   ///< The handed dice match, so `player`, the giver, takes their total. A Scored event follows.
        Escaped,     ///< The handed dice match, so `player` gets nothing. Nor does `other`, if they were split.
        FollowedHat, ///< The dice went from `other` to `player`, who sits beside the 3-man.
    };

    Kind kind = Kind::Scored;
    PlayerId player = kNobody;
    PlayerId other = kNobody;
    Points points = 0;
    RulePtr rule;

    bool changesPoints() const { return kind == Kind::Scored || kind == Kind::Adjusted || kind == Kind::CaughtUp; }
};

using Events = std::vector<Event>;

} // namespace tablemate::threeman
