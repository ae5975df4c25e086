#include "engine/scorekeeper/reports/recent_reports.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

using Subject = Gist::Subject;

std::optional<Gist> gistOfAction(const Action& action, const State& state) {
    if (const auto* roll = std::get_if<Roll>(&action); roll != nullptr && !roll->byApp) {
        const bool byThreeMan = state.turn.roller == state.turn.threeMan;
        return Gist{Subject::Roll, std::minmax(roll->dice.first, roll->dice.second),
                    !state.rules->keepsDice(roll->dice, byThreeMan)};
    }
    if (std::holds_alternative<Pass>(action))
        return Gist{Subject::Roll, {}, true};
    if (const auto* pick = std::get_if<Pick>(&action))
        return Gist{Subject::Pick, {pick->player, 0}};
    if (const auto* press = std::get_if<Press>(&action))
        return Gist{Subject::Press, {press->rule, press->player.value_or(kNobody)}};
    if (const auto* adjust = std::get_if<Adjust>(&action))
        return Gist{Subject::Points, {adjust->player, static_cast<int>(adjust->points)}};
    if (const auto* set = std::get_if<SetRoller>(&action))
        return Gist{Subject::Roller, {set->player, 0}};
    return std::holds_alternative<End>(action) ? std::optional(Gist{Subject::End}) : std::nullopt;
}

bool isCountedRoll(const RecentReports::Known& known) {
    return known.gist.subject == Subject::Roll && known.step;
}

} // namespace

bool Gist::agreesWith(const Gist& other) const {
    const bool eitherLacksFaces = values.first == 0 || other.values.first == 0;
    return subject == other.subject && (values == other.values || (isBlank && other.isBlank && eitherLacksFaces));
}

std::optional<Gist> gistOf(const Claim& claim, const State& state) {
    using Result = std::optional<Gist>;
    return std::visit(Overloaded{[&](const Action& action) { return gistOfAction(action, state); },
                                 [](const Correction&) { return Result(); },
                                 [](const Undo&) { return Result(Gist{Subject::Undo}); },
                                 [](const Redo&) { return Result(Gist{Subject::Redo}); },
                                 [](const Rematch&) { return Result(Gist{Subject::Rematch}); }},
                      claim);
}

RecentReports::Match RecentReports::match(const Gist& gist, const Origin& origin, bool pickIsDue) {
    using enum Match::Kind;
    const bool canConflict = gist.subject == Subject::Roll || gist.subject == Subject::Pick;
    Match::Kind kind = New;
    Known* found = nullptr;
    for (std::size_t index = known_.size(); index-- > 0;) {
        Known& known = known_[index];
        if (known.gist.subject != gist.subject)
            continue;
        if (known.devices.contains(origin.device))
            break; // Nobody reports out of order.
        const Time apart = std::abs(known.time - origin.time);
        const bool awaitsPick = isCountedRoll(known) && std::exchange(pickIsDue, false);
        Match::Kind likeness = New;
        if (!known.gist.agreesWith(gist))
            likeness = canConflict && apart < kOneRollTime ? Conflict : New;
        else if (apart < kSureCopyTime || awaitsPick)
            likeness = Copy;
        else if (origin.time - known.time < kLikelyCopyTime)
            likeness = LikelyCopy;
        if (likeness > kind) {
            kind = likeness;
            found = &known;
        }
    }
    if (found == nullptr)
        return {};
    Match result{kind, *found};
    found->devices << origin.device;
    return result;
}

const RecentReports::Known* RecentReports::rollWith(int face, const Origin& origin) const {
    const auto found = std::ranges::find_if(known_, [&](const Known& known) {
        const auto [low, high] = known.gist.values;
        return known.gist.subject == Subject::Roll && (low == face || high == face) &&
               std::abs(known.time - origin.time) < kSureCopyTime && !known.devices.contains(origin.device);
    });
    return found != known_.end() ? &*found : nullptr;
}

const RecentReports::Known* RecentReports::rollAfter(Time time) const {
    const auto found =
        std::ranges::find_if(known_, [time](const Known& known) { return isCountedRoll(known) && known.time > time; });
    return found != known_.end() ? &*found : nullptr;
}

bool RecentReports::hasOvertaken(const Origin& origin) const {
    return std::ranges::any_of(
        known_, [&](const Known& known) { return known.time > origin.time && !known.devices.contains(origin.device); });
}

void RecentReports::add(Known known) {
    constexpr std::size_t kMostKnown = 64;
    const auto waiting = std::ranges::find_if(known_, [&](const Known& each) {
        return !each.step && known.step && each.time == known.time && each.gist.agreesWith(known.gist);
    });
    if (waiting != known_.end()) {
        known.devices = waiting->devices;
        *waiting = std::move(known);
        return;
    }
    if (known_.size() == kMostKnown)
        known_.erase(known_.begin());
    const auto place = std::ranges::upper_bound(known_, known.time, {}, &Known::time);
    known_.insert(place, std::move(known));
}

} // namespace tablemate::threeman
