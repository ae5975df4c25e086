#pragma once

#include "engine/formats/threeman/rule_library.h"
#include "ui/widgets/form_dialog.h"

namespace tablemate::ui {

class RuleList;

/// The presets, then the table's own sets.
std::vector<threeman::RuleSetPtr> availableRuleSets(const RuleLibrary& library);

/// The dialog for house rules and saved sets.
class RuleEditor : public FormDialog {
    Q_OBJECT

public:
    /// `use` may throw InputError.
    static void openFor(QWidget* parent, const threeman::RuleSet& rules, RuleLibrary library,
                        const std::function<void(const threeman::RuleSetPtr&)>& use);

    void reject() override;

private:
    RuleEditor(QWidget* parent, const threeman::RuleSet& rules, RuleLibrary library);

    void listSets(const std::string& current);
    void load(const threeman::RuleSet& rules);
    void addRule();
    void showWarning();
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
    RuleList* list_;
    QLabel* warning_;
};

} // namespace tablemate::ui
