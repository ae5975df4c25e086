#include "ui/threeman/rules/options_form.h"

#include "engine/scorekeeper/wording/rule_text.h"

#include <QCheckBox>
#include <QComboBox>

namespace tablemate::ui {

using namespace threeman;

template <typename Enum>
QWidget* OptionsForm::choiceFor(Enum& option, const QString& title, const char* name) {
    QComboBox* choice = makeChoice(title, name, RuleText::phrases<Enum>());
    choice->setCurrentIndex(static_cast<int>(option));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, &option](int index) {
        option = static_cast<Enum>(index);
        Q_EMIT changed();
    });
    return choice;
}

QWidget* OptionsForm::boxFor(bool& option, const QString& text, const char* name) {
    auto* box = new QCheckBox(text);
    box->setObjectName(QLatin1StringView(name));
    box->setChecked(option);
    connect(box, &QCheckBox::toggled, this, [this, &option](bool checked) {
        option = checked;
        Q_EMIT changed();
    });
    return box;
}

OptionsForm::OptionsForm(RuleSet& rules) : Card(nullptr, 0, &Colors::raised) {
    QWidget* direction = choiceFor(rules.direction, tr("Direction"), "direction");
    setLayoutWithMargin(
        *this,
        column({row({direction, choiceFor(rules.firstThreeMan, tr("First 3-man"), "firstThreeMan"), Stretch(),
                     makeButton(tr("Done"), "closeRule", this, &OptionsForm::closeRequested)}),
                boxFor(rules.split, tr("Doubles may be split: two players roll one die each"), "allowSplit"),
                boxFor(rules.bounce, tr("Handed dice that match bounce: the giver rolls instead, for twice the total"),
                       "allowBounce"),
                boxFor(rules.selfPick, tr("Players may pick themselves"), "allowSelfPick")}),
        10);
    setFocusProxy(direction);
}

} // namespace tablemate::ui
