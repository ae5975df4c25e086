#pragma once

#include "engine/scorekeeper/people/regulars.h"
#include "ui/threeman/show.h"
#include "ui/widgets/game_tab.h"
#include "ui/widgets/painted_widgets.h"

class QCheckBox;

namespace tablemate::ui {

class GoalPicker;
class KnownPeople;
class NameList;
class DiceTable;

/// Names, rules and an end, beside a table that fills as they are typed. It opens as the last game was left.
class SetupPage : public GameTab {
    Q_OBJECT

public:
    SetupPage(threeman::Regulars& regulars, Settings& settings, const QAction& houseRules, bool hasGame);

    bool canUndo() const override;
    void undo() override;
    bool handleKey(const QKeyEvent& key) override;
    /// The key for house rules edits those of the set-up.
    void explainDisabled(const QAction& command) override;
    const threeman::RuleSetPtr& chosenRules() const;

Q_SIGNALS:
    void startRequested(const threeman::Setup& setup);
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeForm(bool hasGame);
    QStringList lastNames() const;
    void focusWhatIsNext();
    void toggleSeat(const QString& name);
    void shuffleSeats();
    void listRuleSets(const threeman::RuleSetPtr& wanted);
    void editRules();
    std::optional<threeman::Setup> setup();
    void showError(const QString& message);
    void refresh();
    void start();

    threeman::Regulars& regulars_;
    Settings& settings_;
    const QAction& houseRules_;
    std::optional<threeman::Setup> last_;
    QLabel* heading_;
    QLabel* hint_;
    NameList* names_;
    QPushButton* clear_;
    QPushButton* shuffle_;
    QLabel* error_;
    QLabel* rulesProblem_; ///< Says why the saved rule sets are missing from the list.
    QComboBox* rules_;
    std::vector<threeman::RuleSetPtr> ruleSets_;
    GoalPicker* goal_;
    QPushButton* start_;
    QCheckBox* noDice_;
    threeman::Timeline preview_;
    Show show_;
    DiceTable* table_;
    KnownPeople* known_;
};

} // namespace tablemate::ui
