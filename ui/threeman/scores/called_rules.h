#pragma once

#include "engine/scorekeeper/input/turn_input.h"

#include <QWidget>

class QGridLayout;

namespace tablemate::ui {

/// The rules that someone calls, each a button with its key, so that they stay in sight. Hidden while there are none.
class CalledRules : public QWidget {
    Q_OBJECT
public:
    CalledRules();

    void showState(const threeman::State& state, const threeman::HalfEntry& half);

Q_SIGNALS:
    /// Both give the rule's index in its set.
    void called(int rule);
    void menuRequested(int rule, QPoint screenPosition);

private:
    class RuleButton;

    void makeButtons();

    QGridLayout* grid_;
    threeman::RuleSetPtr rules_;
    std::vector<RuleButton*> buttons_;
};

} // namespace tablemate::ui
