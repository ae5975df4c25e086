#pragma once

#include "threeman/actions.h"
#include "ui/common/widgets.h"

namespace tablemate::ui {

class GoalPicker;
class NameList;
class Preferences;
class TableView;

/// Names, rules and an end, beside a table that fills as they are typed.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    SetupPage(Preferences& preferences, bool hasGame);

Q_SIGNALS:
    void startRequested(const threeman::Setup& setup);
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeKnownNames();
    void listRuleSets(const threeman::RuleSetPtr& custom);
    const threeman::RuleSetPtr& chosenRules() const;
    std::optional<threeman::Setup> setup();
    void refresh();
    void start();

    Preferences& preferences_;
    NameList* names_;
    QLabel* error_;
    QComboBox* rules_;
    std::vector<threeman::RuleSetPtr> ruleSets_;
    GoalPicker* goal_;
    QPushButton* start_;
    TableView* table_;
    QList<QPushButton*> known_;
};

} // namespace tablemate::ui
