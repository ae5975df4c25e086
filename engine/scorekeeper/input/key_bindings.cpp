#include "engine/scorekeeper/input/key_bindings.h"

#include "engine/base/text.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

char32_t asOnAKey(char32_t letter) {
    // Greek accents are typed apart. Other scripts have a key for each letter.
    if (QChar::script(letter) == QChar::Script_Greek)
        letter = QString::fromUcs4(&letter, 1).normalized(QString::NormalizationForm_D).front().unicode();
    return QChar::toUpper(letter);
}

char32_t initialOf(const Player& player) {
    return asOnAKey(toText(player.name).normalized(QString::NormalizationForm_C).toUcs4().value(0));
}

PlayerId onlyOneWithInitial(const State& state, char32_t initial) {
    const auto hasIt = [&](PlayerId id) { return initialOf(state.player(id)) == initial; };
    if (initial < 0x80 || std::ranges::count_if(state.seats, hasIt) != 1)
        return kNobody;
    return *std::ranges::find_if(state.seats, hasIt);
}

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

PlayerId seatFor(const State& state, Key key) {
    const char32_t typed = asOnAKey(key.typed);
    const PlayerId byInitial = onlyOneWithInitial(state, typed);
    const auto byLetter = std::ranges::find(state.seats, key.value, [&](PlayerId id) { return state.player(id).key; });
    if (byLetter == state.seats.end())
        return byInitial;
    const char32_t theirInitial = initialOf(state.player(*byLetter));
    const bool hasSecondKey =
        QChar::script(theirInitial) == QChar::script(typed) && onlyOneWithInitial(state, theirInitial) != kNobody;
    return byInitial != kNobody && hasSecondKey ? byInitial : *byLetter;
}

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
