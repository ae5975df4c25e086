#include "formats/plain_line.h"

#include <charconv>

namespace tablemate {
namespace {

/// Takes `before` and a number without sign or leading zero off the front of `line`.
template <typename Number>
bool takeNumber(QByteArrayView& line, QByteArrayView before, Number& number) {
    constexpr qsizetype kMostExactDigits = 15;
    if (!line.startsWith(before))
        return false;
    line = line.sliced(before.size());
    const auto [end, error] = std::from_chars(line.begin(), line.end(), number);
    const qsizetype digits = end - line.begin();
    if (error != std::errc() || digits > kMostExactDigits || line.front() == '-' || (line.front() == '0' && digits > 1))
        return false;
    line = line.sliced(digits);
    return true;
}

std::optional<threeman::Entry> readRoll(QByteArrayView line) {
    threeman::Dice dice;
    int id = 0;
    threeman::Time time = 0;
    if (takeNumber(line, R"("die1":)", dice.first) && takeNumber(line, R"(,"die2":)", dice.second) &&
        takeNumber(line, R"(,"id":)", id) && takeNumber(line, R"(,"time":)", time) && line == R"(,"type":"roll"})")
        return threeman::Entry{id, time, threeman::Roll{dice}};
    return std::nullopt;
}

std::optional<threeman::Entry> readPick(QByteArrayView line, QByteArrayView start, threeman::Due answers) {
    threeman::PlayerId player = 0;
    int id = 0;
    threeman::Time time = 0;
    if (takeNumber(line, start, id) && takeNumber(line, R"(,"player":)", player) &&
        takeNumber(line, R"(,"time":)", time) && line == R"(,"type":"pick"})")
        return threeman::Entry{id, time, threeman::Pick{player, answers}};
    return std::nullopt;
}

std::optional<threeman::Entry> readFields(QByteArrayView fields) {
    if (auto roll = readRoll(fields))
        return roll;
    if (auto pick = readPick(fields, R"("for":"roller","id":)", threeman::Due::RollerPick))
        return pick;
    return readPick(fields, R"("for":"threeMan","id":)", threeman::Due::ThreeManPick);
}

} // namespace

std::optional<threeman::Entry> readPlainLine(QByteArrayView line) {
    constexpr QByteArrayView kByPhone = R"({"byPhone":true,)";
    if (!line.startsWith(kByPhone))
        return line.startsWith('{') ? readFields(line.sliced(1)) : std::nullopt;
    std::optional<threeman::Entry> entry = readFields(line.sliced(kByPhone.size()));
    if (entry)
        entry->source = threeman::Source::Phone;
    return entry;
}

} // namespace tablemate
