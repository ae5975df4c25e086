#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace tablemate::threeman {

inline constexpr int kFaces = 6;
inline constexpr int kMaxRules = 30;
inline constexpr int kMaxRulePoints = 99;

struct Dice {
    int first = 1;
    int second = 1;

    int total() const { return first + second; }
    bool isDoubles() const { return first == second; }
    bool operator==(const Dice&) const = default;
};

constexpr bool isFace(int value) {
    return value >= 1 && value <= kFaces;
}

struct Trigger {
    enum class Kind : std::uint8_t { Total, FaceOrTotal, Pair, Doubles, Button };
    Kind kind = Kind::Total;
    int value = 0;  ///< The total, the face, or one die of the pair.
    int second = 0; ///< The pair's other die.

    /// The numbers that a kind takes. A range that ends at 0 is for a number that it does not use.
    struct Ranges {
        int lowestValue = 0;
        int highestValue = 0;
        int highestSecond = 0;
    };
    static Ranges rangesOf(Kind kind);

    bool matches(Dice dice) const;
    int chanceIn36() const;
    bool operator==(const Trigger&) const = default;
};

enum class Target : std::uint8_t { Roller, Left, Right, Across, ThreeMan, Everyone, EveryoneElse, Picked };
enum class Effect : std::uint8_t { Points, ThreeManRule, RollForPoints, Reverse, Say };
enum class Direction : std::uint8_t { Right, Left };
enum class FirstThreeMan : std::uint8_t { FirstSeat, Chosen, FirstThree };

struct Rule {
    std::string name;
    Trigger trigger;
    Effect effect = Effect::Points;
    Target target = Target::Roller;
    int points = 1;
    std::string text; ///< What Effect::Say reads out.

    /// The fields that an effect uses.
    struct Parts {
        bool target = false;
        bool points = false;
        bool text = false;
    };
    Parts parts() const;

    bool hasTarget() const { return parts().target; }
    bool givesPoints() const { return parts().target || parts().points; }
    bool operator==(const Rule&) const = default;
};

/// Every rule that matches a roll applies, in order.
struct RuleSet {
    std::string name;
    std::vector<Rule> rules;
    Direction direction = Direction::Right;
    FirstThreeMan firstThreeMan = FirstThreeMan::FirstSeat;
    bool split = false;
    bool bounce = false;
    bool selfPick = true;

    bool operator==(const RuleSet&) const = default;
};

using RuleSetPtr = std::shared_ptr<const RuleSet>;
using RulePtr = std::shared_ptr<const Rule>;

bool isValid(const Rule& rule);
bool isValid(const RuleSet& rules);

/// Classic comes first.
const std::vector<RuleSetPtr>& presets();
inline const RuleSetPtr& classic() {
    return presets().front();
}

} // namespace tablemate::threeman
