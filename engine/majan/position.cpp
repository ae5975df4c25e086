#include "engine/majan/position.h"

namespace tablemate::majan {
namespace {

/// The draws with which `hand` can finish after so many swaps, never holding a fifth copy beside the called sets.
/// With `firstOnly`, one such draw is enough.
TileKinds drawsOnTheWay(const Hand& hand, const Position& beside, int swaps, bool firstOnly) {
    const Outlook alone = outlook(hand, beside.options);
    if (alone.distance > swaps)
        return {};
    const TileKinds worthTrying =
        (alone.distance == swaps ? alone.helpful : beside.options.kinds()) - (hand + beside.called).heldInFull();
    if (swaps == 0)
        return worthTrying;
    TileKinds draws;
    for (const int draw : worthTrying) {
        for (const int discard : hand.kinds())
            if (!draws.contains(draw) &&
                !drawsOnTheWay(hand.with(draw).without(discard), beside, swaps - 1, true).empty())
                draws = draws.toggled(draw);
        if (firstOnly && !draws.empty())
            break;
    }
    return draws;
}

} // namespace

Outlook outlook(const Position& position) {
    Outlook ahead = outlook(position.hand, position.options);
    // The tables know nothing of called sets, so their distance is only where the search starts.
    for (; position.called != Hand(); ++ahead.distance)
        if (ahead.helpful = drawsOnTheWay(position.hand, position, ahead.distance, false); !ahead.helpful.empty())
            break;
    ahead.helpful = ahead.helpful - position.gone();
    return ahead;
}

} // namespace tablemate::majan
