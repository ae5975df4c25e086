#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablemate::threeman {

inline constexpr int kFaces = 6;
inline constexpr int kMaxRules = 30;
inline constexpr int kMaxRulePoints = 99;
inline constexpr int kMaxSharedPoints = 12; ///< Each shared point takes a pick.

struct Dice {
    int first = 1;
    int second = 1;

    int total() const { return first + second; }
    bool isDoubles() const { return first == second; }
    int count(int face) const { return int{first == face} + int{second == face}; }
    bool isThree() const { return count(3) > 0 || total() == 3; }
    bool operator==(const Dice&) const = default;
};

constexpr bool isFace(int value) {
    return value >= 1 && value <= kFaces;
}

/// All 36 ways that two dice can fall.
const std::vector<Dice>& allRolls();

struct Trigger {
    enum class Kind : std::uint8_t { Total, FaceOrTotal, Pair, Doubles, Button, Face, Streak };
    /// Whose roll it must be, going by the hat before the roll. A button ignores it.
    enum class By : std::uint8_t { Anyone, ThreeMan, Others };

    Kind kind = Kind::Total;
    int value = 0;  ///< The total, the face, one die of the pair, or the length of the streak.
    int second = 0; ///< The pair's other die.
    By by = By::Anyone;

    /// The numbers that a kind takes. A range that ends at 0 is for a number that it does not use.
    struct Ranges {
        int lowestValue = 0;
        int highestValue = 0;
        int highestSecond = 0;
    };
    static Ranges rangesOf(Kind kind);

    /// The dice alone, which no button and no streak matches.
    bool matches(Dice dice) const;
    /// `streak` counts the roller's rolls in a row that some rule matched, this one included.
    bool firesOn(Dice dice, bool byThreeMan, int streak) const;
    int chanceIn36() const;
    bool operator==(const Trigger&) const = default;
};

enum class Target : std::uint8_t {
    Roller,
    Left,
    Right,
    Across,
    ThreeMan,
    Everyone,
    EveryoneElse,
    Picked,
    SharedOut,
    TitleHolder
};
enum class Effect : std::uint8_t { Points, ThreeManRule, RollForPoints, Reverse, Say, TakeHat, HatOff, TakeTitle };
enum class Amount : std::uint8_t {
    Fixed,   ///< The rule gives Rule::points.
    EachDie, ///< Rule::points for each die that shows the trigger's face, and once for a total that matches.
    Face,    ///< The higher one, unless the dice match.
    Total,
};
enum class Direction : std::uint8_t { Right, Left };
enum class FirstThreeMan : std::uint8_t {
    FirstSeat,
    Chosen, ///< The table names the winner of its roll-off.
    FirstThree,
};
/// What happens when dice that were handed on come up as doubles, whether whole or split.
enum class Matched : std::uint8_t {
    Counts,     ///< Nothing special.
    GiverTakes, ///< The giver gets their total.
    GiverRolls, ///< They bounce, once: the giver rolls, for twice the total.
    Nobody,     ///< Nobody gets points.
};
/// When the dice go to the seat after the 3-man's, in the direction of play.
enum class BesideHat : std::uint8_t {
    Never,
    AtStart, ///< For the first roll, unless the first three rolled takes the hat.
    Always,  ///< That too, and after each roll that gives the hat a new holder, once the roll is settled.
};

struct Rule {
    std::string name;
    Trigger trigger;
    Effect effect = Effect::Points;
    Target target = Target::Roller;
    int points = 1;
    std::string text; ///< What Effect::Say reads out.
    Amount amount = Amount::Fixed;
    bool leavesDice = false; ///< The dice pass, unless another rule keeps them.
    bool instead = false;    ///< When it applies, the rules below it do not.
    std::string title;       ///< The one that it gives, or whose holder it aims at.
    std::string question;    ///< Its own words for its pick, if it has any.

    /// The fields that an effect uses.
    struct Parts {
        bool target = false;
        bool points = false;
        bool text = false;
    };
    Parts parts() const;

    bool hasTarget() const { return parts().target; }
    bool givesPoints() const { return parts().points || effect == Effect::RollForPoints; }
    bool usesNumber() const { return parts().points && (amount == Amount::Fixed || amount == Amount::EachDie); }
    /// Says whether what it does depends on who has the hat.
    bool needsThreeMan() const;
    bool usesTitle() const { return effect == Effect::TakeTitle || (hasTarget() && target == Target::TitleHolder); }
    bool asksForPick() const { return hasTarget() && (target == Target::Picked || target == Target::SharedOut); }
    /// Says whether it is called on a player, as when someone breaks it.
    bool isCharge() const {
        return trigger.kind == Trigger::Kind::Button && effect == Effect::Points && target == Target::Picked;
    }
    int pointsFor(Dice dice) const;
    bool operator==(const Rule&) const = default;
};

/// Every rule that matches a roll applies, in order.
struct RuleSet {
    std::string name;
    std::vector<Rule> rules;
    Direction direction = Direction::Right;
    FirstThreeMan firstThreeMan = FirstThreeMan::FirstSeat;
    bool split = false;
    Matched matched = Matched::Counts;
    BesideHat besideHat = BesideHat::Never;
    bool selfPick = true;

    /// Lists the rules that apply to an ordinary roll, in order. `streak` is as for Trigger::firesOn().
    std::vector<const Rule*> applyingTo(Dice dice, bool byThreeMan, int streak) const;
    /// Says whether the roller goes on.
    bool keepsDice(Dice dice, bool byThreeMan) const;
    /// The indexes of the other rules that some roll sets off together with the rule at `index`.
    std::vector<std::size_t> overlapping(std::size_t index) const;
    /// Makes the rule at `index` apply instead of those that overlap it, by moving it above them. Returns its new
    /// index.
    std::size_t putInsteadOfOthers(std::size_t index);
    bool operator==(const RuleSet&) const = default;
};

using RuleSetPtr = std::shared_ptr<const RuleSet>;
using RulePtr = std::shared_ptr<const Rule>;

enum class RuleFault : std::uint8_t {
    NoName,
    NoText,
    NeverFires,
    BadPoints,
    HatNeedsOneHead,
    OnlyPointsAreShared,
    TooManyToShare,
    AmountNeedsDice,
    AmountNeedsFace,
    NoTitle,
    TitleNeedsOneHolder,
};

std::optional<RuleFault> faultOf(const Rule& rule);
bool isValid(const RuleSet& rules);

/// Classic comes first.
const std::vector<RuleSetPtr>& presets();
/// Finds a preset by its name, or by the name under which an earlier release saved it. Returns null for any other.
RuleSetPtr presetSavedAs(std::string_view name);
inline const RuleSetPtr& classic() {
    return presets().front();
}

} // namespace tablemate::threeman
