#include "engine/scorekeeper/input/key_bindings.h"

#include "engine/base/text.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

std::optional<Key> keyFor(const RuleSet& rules, int index) {
    constexpr int kDigitKeys = 3;
    constexpr int kFunctionKeys = 8;
    const auto isButton = [](const Rule& rule) { return rule.trigger.kind == Trigger::Kind::Button; };
    const auto rule = rules.rules.begin() + index;
    const int place = static_cast<int>(std::count_if(rules.rules.begin(), rule, isButton));
    if (!isButton(*rule) || place >= kDigitKeys + kFunctionKeys)
        return std::nullopt;
    return place < kDigitKeys ? Key{Key::Kind::Digit, kFaces + 1 + place}
                              : Key{Key::Kind::Function, 2 + place - kDigitKeys};
}

} // namespace

std::optional<int> buttonRuleFor(const RuleSet& rules, Key key) {
    for (int index = 0; index < std::ssize(rules.rules); ++index)
        if (const auto own = keyFor(rules, index); own && own->kind == key.kind && own->value == key.value)
            return index;
    return std::nullopt;
}

QString keyOfRule(const RuleSet& rules, int index) {
    const std::optional<Key> key = keyFor(rules, index);
    return key ? (key->kind == Key::Kind::Function ? u"F"_s : QString()) + toText(key->value) : QString();
}

} // namespace tablemate::threeman
