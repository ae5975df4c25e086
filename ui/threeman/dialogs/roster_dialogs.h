#pragma once

#include "engine/scorekeeper/live/live_game.h"
#include "engine/scorekeeper/people/people.h"

class QWidget;

namespace tablemate::ui {

/// The small forms that each end in one entry.
class RosterDialogs {
    Q_DECLARE_TR_FUNCTIONS(RosterDialogs)

public:
    static void join(QWidget* parent, threeman::LiveGame& game, const threeman::People& people,
                     threeman::PlayerId neighbour);
    static void comeBack(QWidget* parent, threeman::LiveGame& game, threeman::PlayerId player);
    static void moveSeat(QWidget* parent, threeman::LiveGame& game, threeman::PlayerId player);
    static void rename(QWidget* parent, threeman::LiveGame& game, threeman::PlayerId player);
    static void adjust(QWidget* parent, threeman::LiveGame& game, threeman::PlayerId player);
    static void makeRule(QWidget* parent, threeman::LiveGame& game);
};

} // namespace tablemate::ui
