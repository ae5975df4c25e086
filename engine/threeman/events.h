#pragma once

#include "engine/threeman/actions.h"

namespace tablemate::threeman {

/// One consequence of an action. Points change through events and in no other way.
struct Event {
    enum class Kind : std::uint8_t {
        Scored,       ///< `player` gets `points` by `rule`.
        Adjusted,     ///< `player` gets `points` by hand.
        CaughtUp,     ///< `player` gets `points` for having been away.
        HatMoved,     ///< From `other` to `player`; either may be kNobody.
        PickAsked,    ///< `player` must pick, for `rule`.
        Handed,       ///< `player` must roll for points, with `other` if the dice are split.
        Bounced,      ///< `player`, the giver, must roll for twice the total.
        Reversed,     ///< The dice now travel the other way.
        Said,         ///< The rule's text is read out.
        NobodyHasHat, ///< `rule` aimed at the 3-man, or at a title, while nobody held that.
        DicePassed,   ///< From `other` to `player`.
        Waived,       ///< What `rule` asked for will not happen.
        TitleMoved,   ///< The title of `rule`, from `other` to `player`.
    };

    Kind kind = Kind::Scored;
    PlayerId player = kNobody;
    PlayerId other = kNobody;
    Points points = 0;
    RulePtr rule;

    bool changesPoints() const { return kind == Kind::Scored || kind == Kind::Adjusted || kind == Kind::CaughtUp; }
};

using Events = std::vector<Event>;

} // namespace tablemate::threeman
