#pragma once

#include "formats/rule_library.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QScrollArea;

namespace tablemate::ui {

class Preferences;
class RuleRow;

/// The presets, then the table's own sets.
std::vector<threeman::RuleSetPtr> availableRuleSets(const RuleLibrary& library);

class RuleEditor : public FormDialog {
    Q_OBJECT

public:
    /// `use` may throw InputError.
    static void openFor(QWidget* parent, const threeman::RuleSet& rules, const Preferences& preferences,
                        const std::function<void(const threeman::RuleSetPtr&)>& use);

private:
    RuleEditor(QWidget* parent, const threeman::RuleSet& rules, const Preferences& preferences);

    QLayout* makeOptions();
    void listSets(const std::string& current);
    void load(const threeman::RuleSet& rules);
    RuleRow* addRule(const threeman::Rule& rule);
    void addBlankRule();
    /// Throws InputError.
    void store(const threeman::RuleSet& set);
    void saveSet();
    void deleteSet();
    /// Throws InputError, naming the rule at fault.
    threeman::RuleSet edited() const;

    RuleLibrary library_;
    std::vector<threeman::RuleSetPtr> sets_;
    QComboBox* start_;
    QBoxLayout* rows_;
    QScrollArea* scroller_;
    QComboBox* direction_;
    QComboBox* firstThreeMan_;
    QCheckBox* split_;
    QCheckBox* bounce_;
    QCheckBox* selfPick_;
    QLineEdit* name_;
    QPushButton* delete_;
};

} // namespace tablemate::ui
