#include "threeman/rules.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

Rule onTotal(std::string name, int total, Target target) {
    return {.name = std::move(name), .trigger = {Trigger::Kind::Total, total}, .target = target};
}

std::vector<RuleSetPtr> makePresets() {
    const Rule three{.name = "Three", .trigger = {Trigger::Kind::FaceOrTotal, 3}, .effect = Effect::ThreeManRule};
    const Rule seven = onTotal("Seven", 7, Target::Left);
    const Rule eleven = onTotal("Eleven", 11, Target::Right);
    const Rule doubles{.name = "Doubles",
                       .trigger = {Trigger::Kind::Doubles},
                       .effect = Effect::RollForPoints,
                       .target = Target::Picked};
    const auto social = [](int total) { return onTotal("Social", total, Target::Everyone); };
    return {
        std::make_shared<RuleSet>(RuleSet{.name = "Classic", .rules = {three, seven, eleven, social(5), doubles}}),
        std::make_shared<RuleSet>(
            RuleSet{.name = "Ten is social",
                    .rules = {three, seven, eleven, onTotal("Nine", 9, Target::Across), social(10), doubles},
                    .firstThreeMan = FirstThreeMan::FirstThree,
                    .split = true}),
        std::make_shared<RuleSet>(RuleSet{.name = "Split and bounce",
                                          .rules = {three, seven, eleven, social(9), doubles},
                                          .split = true,
                                          .bounce = true}),
    };
}

} // namespace

Trigger::Ranges Trigger::rangesOf(Kind kind) {
    switch (kind) {
    case Kind::Total: return {2, 2 * kFaces};
    case Kind::FaceOrTotal: return {1, 2 * kFaces};
    case Kind::Pair: return {1, kFaces, kFaces};
    case Kind::Doubles:
    case Kind::Button: break;
    }
    return {};
}

bool Trigger::matches(Dice dice) const {
    switch (kind) {
    case Kind::Total: return dice.total() == value;
    case Kind::FaceOrTotal: return dice.first == value || dice.second == value || dice.total() == value;
    case Kind::Pair: return dice == Dice{value, second} || dice == Dice{second, value};
    case Kind::Doubles: return dice.isDoubles();
    case Kind::Button: break;
    }
    return false;
}

int Trigger::chanceIn36() const {
    int chance = 0;
    for (int one = 1; one <= kFaces; ++one)
        for (int other = 1; other <= kFaces; ++other)
            chance += matches({one, other}) ? 1 : 0;
    return chance;
}

Rule::Parts Rule::parts() const {
    switch (effect) {
    case Effect::Points: return {.target = true, .points = true};
    case Effect::ThreeManRule: return {.points = true};
    case Effect::RollForPoints: return {.target = true};
    case Effect::Say: return {.text = true};
    case Effect::Reverse: break;
    }
    return {};
}

bool isValid(const Rule& rule) {
    const bool canFire = rule.trigger.kind == Trigger::Kind::Button || rule.trigger.chanceIn36() > 0;
    return canFire && !rule.name.empty() && rule.points >= 1 && rule.points <= kMaxRulePoints &&
           (!rule.parts().text || !rule.text.empty());
}

bool isValid(const RuleSet& rules) {
    return rules.rules.size() <= kMaxRules &&
           std::ranges::all_of(rules.rules, [](const Rule& rule) { return isValid(rule); });
}

const std::vector<RuleSetPtr>& presets() {
    static const std::vector<RuleSetPtr> all = makePresets();
    return all;
}

} // namespace tablemate::threeman
