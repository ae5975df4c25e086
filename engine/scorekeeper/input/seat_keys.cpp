#include "engine/scorekeeper/input/seat_keys.h"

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

} // namespace tablemate::threeman
