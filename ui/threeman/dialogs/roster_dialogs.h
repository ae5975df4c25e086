#pragma once

#include "engine/scorekeeper/input/turn_input.h"
#include "engine/scorekeeper/people/people.h"

class QWidget;

namespace tablemate::ui {

/// The small forms that each end in one entry.
class RosterDialogs {
    Q_DECLARE_TR_FUNCTIONS(RosterDialogs)

public:
    /// Seats someone on the right of `neighbour`. The name of a player who is away brings that player back.
    static void join(QWidget* parent, threeman::TurnInput& input, const threeman::People& people,
                     threeman::PlayerId neighbour);
    /// This is for a player who is sitting out or has left.
    static void comeBack(QWidget* parent, threeman::TurnInput& input, threeman::PlayerId player);
    static void moveSeat(QWidget* parent, threeman::TurnInput& input, threeman::PlayerId player);
    static void rename(QWidget* parent, threeman::TurnInput& input, threeman::PlayerId player);
    static void adjust(QWidget* parent, threeman::TurnInput& input, threeman::PlayerId player);
    /// Adds a rule that people call on each other. If they want one about the dice instead, the dialog closes, and
    /// `makeDiceRule` gets what they had typed.
    static void makeRule(QWidget* parent, threeman::TurnInput& input,
                         const std::function<void(const QString&)>& makeDiceRule);
};

} // namespace tablemate::ui
