#include "ui/threeman/dialogs/rule_row.h"

#include "formats/names.h"
#include "play/rule_text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tablemate::ui {

using namespace threeman;

RuleRow::RuleRow(const Rule& rule)
    : name_(makeField(tr("Name of the rule"), "ruleName")),
      trigger_(makeChoice(tr("When"), "trigger", RuleText::phrases<Trigger::Kind>())),
      value_(makeSpinBox(tr("Number"), "value", 1, 2 * kFaces)),
      second_(makeSpinBox(tr("Other die"), "second", 1, kFaces)),
      target_(makeChoice(tr("Who"), "target", RuleText::phrases<Target>())),
      effect_(makeChoice(tr("What happens"), "effect", RuleText::phrases<Effect>())),
      points_(makeSpinBox(tr("Points"), "points", 1, kMaxRulePoints)), hatNote_(makeLabel(tr("or picks a new 3-man"))),
      text_(makeField(tr("Text to read out"), "text")) {
    name_->setText(toText(rule.name));
    name_->setCursorPosition(0);
    name_->setPlaceholderText(tr("Name"));
    name_->setFixedWidth(104);
    trigger_->setCurrentIndex(static_cast<int>(rule.trigger.kind));
    value_->setValue(rule.trigger.value);
    second_->setValue(rule.trigger.second);
    target_->setCurrentIndex(static_cast<int>(rule.target));
    effect_->setCurrentIndex(static_cast<int>(rule.effect));
    points_->setValue(rule.points);
    points_->setPrefix(u"+"_s);
    text_->setText(toText(rule.text));
    text_->setCursorPosition(0);

    QBoxLayout* sentence = row({name_,
                                makeLabel(tr("When")),
                                trigger_,
                                value_,
                                second_,
                                target_,
                                effect_,
                                points_,
                                hatNote_,
                                {text_, 100},
                                Stretch()},
                               4);
    const auto addTool = [&](const QString& symbol, const QString& meaning, const char* name, auto slot) {
        QPushButton* button = makeButton(symbol, name, this, slot);
        button->setAccessibleName(meaning);
        button->setToolTip(meaning);
        button->setFlat(true);
        button->setFixedWidth(24);
        sentence->addWidget(button);
    };
    addTool(u"↑"_s, tr("Move up"), "up", [this] { Q_EMIT moveRequested(-1); });
    addTool(u"↓"_s, tr("Move down"), "down", [this] { Q_EMIT moveRequested(1); });
    addTool(u"×"_s, tr("Remove the rule"), "remove", &RuleRow::removeRequested);
    setLayout(sentence);
    connect(trigger_, &QComboBox::currentIndexChanged, this, &RuleRow::showRelevantParts);
    connect(effect_, &QComboBox::currentIndexChanged, this, &RuleRow::showRelevantParts);
    showRelevantParts();
}

void RuleRow::focusName() {
    name_->setFocus();
}

Rule RuleRow::rule() const {
    const auto kind = static_cast<Trigger::Kind>(trigger_->currentIndex());
    const Trigger::Ranges ranges = Trigger::rangesOf(kind);
    Rule rule{.name = tidyText(name_->text()).toStdString(),
              .trigger = {kind, ranges.highestValue > 0 ? value_->value() : 0,
                          ranges.highestSecond > 0 ? second_->value() : 0},
              .effect = static_cast<Effect>(effect_->currentIndex())};
    if (rule.hasTarget())
        rule.target = static_cast<Target>(target_->currentIndex());
    if (rule.parts().points)
        rule.points = points_->value();
    if (rule.parts().text)
        rule.text = tidyText(text_->text()).toStdString();
    return rule;
}

void RuleRow::showRelevantParts() {
    const Rule current = rule();
    const Trigger::Ranges ranges = Trigger::rangesOf(current.trigger.kind);
    if (ranges.highestValue > 0)
        value_->setRange(ranges.lowestValue, ranges.highestValue);
    value_->setVisible(ranges.highestValue > 0);
    second_->setVisible(ranges.highestSecond > 0);
    target_->setVisible(current.parts().target);
    points_->setVisible(current.parts().points);
    hatNote_->setVisible(current.effect == Effect::ThreeManRule);
    text_->setVisible(current.parts().text);
}

} // namespace tablemate::ui
