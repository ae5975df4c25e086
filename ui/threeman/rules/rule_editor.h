#pragma once

#include "engine/formats/threeman/rule_library.h"
#include "engine/scorekeeper/wording/rule_questions.h"
#include "ui/widgets/form_dialog.h"

class QTabBar;

namespace tablemate::ui {

class QuestionsForm;
class RuleList;

/// The presets, then the table's own sets.
std::vector<threeman::RuleSetPtr> availableRuleSets(const RuleLibrary& library);

/// The dialog for house rules and saved sets. It opens on the common questions, with the list of rules a tab away.
class RuleEditor : public FormDialog {
    Q_OBJECT

public:
    /// `use` may throw InputError.
    static RuleEditor& openFor(QWidget* parent, const threeman::RuleSet& rules, RuleLibrary library,
                               const std::function<void(const threeman::RuleSetPtr&)>& use);

    /// Opens a new rule in the list.
    void addRule(const QString& name);
    void reject() override;

private:
    RuleEditor(QWidget* parent, const threeman::RuleSet& rules, RuleLibrary library);

    void listSets(const std::string& current);
    void load(const threeman::RuleSet& rules);
    void answer(const threeman::RuleChange& change);
    void refresh();
    /// The index of the last new rule that applies together with another, if there is one.
    std::optional<std::size_t> overlappingRule() const;
    void useInstead();
    /// Asks first if there are edits that are neither saved nor in use.
    void discardEdits(const std::function<void()>& then);
    /// Throws InputError.
    void store(const threeman::RuleSet& set);
    void saveSet();
    void deleteSet();
    /// Throws InputError, opening the rule at fault.
    threeman::RuleSet edited();

    RuleLibrary library_;
    std::vector<threeman::RuleSetPtr> sets_;
    threeman::RuleSet unedited_;
    QComboBox* start_;
    QPushButton* delete_;
    QLineEdit* name_;
    QTabBar* tabs_;
    QuestionsForm* questions_;
    RuleList* list_;
    QLabel* warning_;
    QLabel* overlap_;
    QPushButton* instead_;
};

} // namespace tablemate::ui
