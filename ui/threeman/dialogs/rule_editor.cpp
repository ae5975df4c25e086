#include "ui/threeman/dialogs/rule_editor.h"

#include "formats/names.h"
#include "play/rule_text.h"
#include "ui/common/preferences.h"
#include "ui/threeman/dialogs/rule_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

namespace tablemate::ui {

using namespace threeman;

namespace {

const RuleSet* findSet(const std::vector<RuleSetPtr>& sets, const std::string& name) {
    const auto found = std::ranges::find(sets, name, &RuleSet::name);
    return found == sets.end() ? nullptr : found->get();
}

} // namespace

std::vector<RuleSetPtr> availableRuleSets(const RuleLibrary& library) {
    std::vector<RuleSetPtr> sets = presets();
    sets.insert(sets.end(), library.sets().begin(), library.sets().end());
    return sets;
}

void RuleEditor::openFor(QWidget* parent, const RuleSet& rules, const Preferences& preferences,
                         const std::function<void(const RuleSetPtr&)>& use) {
    auto* editor = new RuleEditor(parent, rules, preferences);
    editor->openWith([editor, use] {
        const RuleSet set = editor->edited();
        // Giving the rules a new name is a wish to keep them.
        if (editor->name_->isModified() && !tidyText(editor->name_->text()).isEmpty() &&
            findSet(editor->sets_, set.name) == nullptr)
            editor->store(set);
        use(std::make_shared<RuleSet>(set));
    });
}

RuleEditor::RuleEditor(QWidget* parent, const RuleSet& rules, const Preferences& preferences)
    : FormDialog(parent, tr("House rules"), tr("Use these rules")), library_(preferences.ruleSetsFile()),
      start_(makeChoice(tr("Start from"), "startFrom", {})), rows_(column({}, 4)),
      direction_(makeChoice(tr("Direction"), "direction", RuleText::phrases<Direction>())),
      firstThreeMan_(makeChoice(tr("First 3-man"), "firstThreeMan", RuleText::phrases<FirstThreeMan>())),
      split_(new QCheckBox(tr("Split doubles"))), bounce_(new QCheckBox(tr("Bounce"))),
      selfPick_(new QCheckBox(tr("Picking yourself"))), name_(makeField(tr("Name of this set"), "setName")),
      delete_(makeButton(tr("Delete set"), "deleteSet", this, &RuleEditor::deleteSet)) {
    auto* list = new QWidget;
    list->setLayout(column({rows_, Stretch()}));
    scroller_ = scrolling(list, tr("Rules, in the order that they apply"));
    scroller_->setMinimumHeight(250);
    name_->setPlaceholderText(tr("Name of this set"));
    start_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    start_->setPlaceholderText(tr("This game’s rules"));
    addRow(row({makeLabel(tr("Start from")), start_, delete_, Stretch(), name_,
                makeButton(tr("Save set"), "saveSet", this, &RuleEditor::saveSet)}));
    addRow(
        new Card(column({{scroller_, 1},
                         row({makeButton(tr("Add a rule"), "addRule", this, &RuleEditor::addBlankRule),
                              {makeLabel(tr("Every rule that matches applies, from the top down."), Tone::Muted), 1}},
                             kGap)}),
                 10));
    addRow(makeOptions());
    resize(980, 520);
    listSets(rules.name);
    load(rules);
    showError(library_.problem());
    connect(start_, &QComboBox::activated, this,
            [this](int index) { load(*sets_.at(static_cast<std::size_t>(index))); });
}

QLayout* RuleEditor::makeOptions() {
    split_->setObjectName("allowSplit"_L1);
    split_->setToolTip(tr("Two players roll one die each"));
    bounce_->setToolTip(tr("If the handed dice match too, the giver rolls instead, for twice the total"));
    return row({direction_, firstThreeMan_, split_, bounce_, selfPick_, Stretch()}, kGap);
}

void RuleEditor::listSets(const std::string& current) {
    sets_ = availableRuleSets(library_);
    start_->clear();
    for (const RuleSetPtr& set : sets_) {
        start_->addItem(RuleText::name(set->name));
        if (set->name == current)
            start_->setCurrentIndex(start_->count() - 1);
    }
    delete_->setVisible(findSet(library_.sets(), current) != nullptr);
}

void RuleEditor::load(const RuleSet& rules) {
    while (rows_->count() > 0)
        delete rows_->itemAt(0)->widget();
    for (const Rule& rule : rules.rules)
        addRule(rule);
    direction_->setCurrentIndex(static_cast<int>(rules.direction));
    firstThreeMan_->setCurrentIndex(static_cast<int>(rules.firstThreeMan));
    split_->setChecked(rules.split);
    bounce_->setChecked(rules.bounce);
    selfPick_->setChecked(rules.selfPick);
    name_->setText(findSet(presets(), rules.name) != nullptr ? QString() : toText(rules.name));
    delete_->setVisible(findSet(library_.sets(), rules.name) != nullptr);
}

RuleRow* RuleEditor::addRule(const Rule& rule) {
    auto* added = new RuleRow(rule);
    rows_->addWidget(added);
    connect(added, &RuleRow::removeRequested, this, [this, added] {
        rows_->removeWidget(added);
        added->hide();
        added->deleteLater();
    });
    connect(added, &RuleRow::moveRequested, this, [this, added](int steps) {
        const int place = std::clamp(rows_->indexOf(added) + steps, 0, rows_->count() - 1);
        rows_->removeWidget(added);
        rows_->insertWidget(place, added);
    });
    return added;
}

void RuleEditor::addBlankRule() {
    if (rows_->count() == kMaxRules) {
        showError(fillIn(tr("A set holds at most %1 rules."), kMaxRules));
        return;
    }
    RuleRow* added = addRule({.trigger = {Trigger::Kind::Total, 8}});
    added->show();
    added->focusName();
    QTimer::singleShot(0, added, [this, added] { scroller_->ensureWidgetVisible(added); });
}

RuleSet RuleEditor::edited() const {
    RuleSet set{.name = tidyText(name_->text()).toStdString(),
                .direction = static_cast<Direction>(direction_->currentIndex()),
                .firstThreeMan = static_cast<FirstThreeMan>(firstThreeMan_->currentIndex()),
                .split = split_->isChecked(),
                .bounce = bounce_->isChecked(),
                .selfPick = selfPick_->isChecked()};
    QString fault = nameFault(toText(set.name));
    for (int index = 0; index < rows_->count() && fault.isEmpty(); ++index) {
        auto* line = static_cast<RuleRow*>(rows_->itemAt(index)->widget());
        const Rule& rule = set.rules.emplace_back(line->rule());
        if (rule.name.empty())
            fault = fillIn(tr("Rule %1 needs a name. It heads the rule’s column in the standings."), index + 1);
        else
            fault =
                isValid(rule) ? nameFault(toText(rule.name)) : fillIn(tr("%1 needs a text to read out."), rule.name);
        if (!fault.isEmpty())
            line->focusName();
    }
    if (!fault.isEmpty())
        throw InputError(fault);
    if (findSet(presets(), set.name) != nullptr)
        throw InputError(fillIn(tr("%1 is the name of a preset. Choose another."), set.name));
    if (set.name.empty()) {
        for (const RuleSetPtr& preset : presets()) {
            set.name = preset->name;
            if (set == *preset)
                return set;
        }
        set.name = tr("House rules").toStdString();
    }
    return set;
}

void RuleEditor::store(const RuleSet& set) {
    if (const QString error = library_.save(set); !error.isEmpty())
        throw InputError(fillIn(tr("The set was not saved: %1"), error));
    listSets(set.name);
}

void RuleEditor::saveSet() {
    try {
        if (tidyText(name_->text()).isEmpty())
            throw InputError(tr("Type a name for the set first."));
        store(edited());
        showError({});
    } catch (const InputError& error) {
        showError(error.message());
    }
}

/// The rules stay in the editor, so saving again takes the deletion back.
void RuleEditor::deleteSet() {
    const QString error = library_.remove(sets_.at(static_cast<std::size_t>(start_->currentIndex()))->name);
    showError(error.isEmpty() ? error : fillIn(tr("The set was not deleted: %1"), error));
    listSets({});
}

} // namespace tablemate::ui
