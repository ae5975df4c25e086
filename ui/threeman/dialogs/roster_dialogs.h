#pragma once

#include "ui/threeman/session.h"

class QWidget;

namespace tablemate::ui {

class Preferences;

/// The small forms that each end in one entry.
class RosterDialogs {
    Q_DECLARE_TR_FUNCTIONS(RosterDialogs)

public:
    static void join(QWidget* parent, Session& session, Preferences& preferences, threeman::PlayerId neighbour);
    static void comeBack(QWidget* parent, Session& session, threeman::PlayerId player);
    static void moveSeat(QWidget* parent, Session& session, threeman::PlayerId player);
    static void rename(QWidget* parent, Session& session, threeman::PlayerId player);
    static void adjust(QWidget* parent, Session& session, threeman::PlayerId player);
    static void setGoal(QWidget* parent, Session& session);
};

} // namespace tablemate::ui
