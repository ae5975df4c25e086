#include "engine/scorekeeper/input/cue.h"

#include <algorithm>

namespace tablemate::threeman {

Cue cueFor(const Update& update, const State& state) {
    const Events& events = update.record.events;
    if (update.kind == Update::Kind::Undone)
        return Cue::TakenBack;
    if (state.ended && update.isNewStep())
        return Cue::GameOver;
    if (!state.ended && isPick(state.due()))
        return Cue::PickNeeded;
    if (std::ranges::find(events, Event::Kind::HatMoved, &Event::kind) != events.end())
        return Cue::HatMoved;
    return std::ranges::any_of(events, &Event::changesPoints) ? Cue::PointsGiven : Cue::RollTaken;
}

std::optional<Cue> cueFor(const Remark& remark) {
    switch (remark.kind) {
    case Remark::Kind::Note: return std::nullopt;
    case Remark::Kind::LoneDie: return Cue::DieNeeded;
    case Remark::Kind::Dropped: return Cue::TakenBack;
    case Remark::Kind::PickFirst: return Cue::PickNeeded;
    case Remark::Kind::Refused: break;
    }
    return Cue::Refused;
}

} // namespace tablemate::threeman
