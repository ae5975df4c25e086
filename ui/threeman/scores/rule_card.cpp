#include "ui/threeman/scores/rule_card.h"

#include "engine/scorekeeper/wording/rule_text.h"
#include "ui/widgets/form_dialog.h"

#include <QScrollArea>

namespace tablemate::ui {

using namespace threeman;

QWidget* makeRuleCard(const RuleSet& rules) {
    QBoxLayout* lines = column({}, 10);
    for (const Rule& rule : rules.rules) {
        QLabel* name = makeHeading(RuleText::name(rule.name), TextRole::Body);
        name->setWordWrap(true);
        lines->addLayout(column({row({{name, 1}, makeLabel(RuleText::chance(rule), Tone::Accent)}),
                                 makeParagraph(RuleText::sentence(rule), Tone::Normal)},
                                1));
    }
    lines->addWidget(makeParagraph(RuleText::notes(rules).join(u' ')));
    lines->addStretch();
    auto* card = new QWidget;
    card->setObjectName("ruleCard"_L1);
    setLayoutWithMargin(*card, lines, 6);
    return scrolling(card, RuleText::tr("Rule card"));
}

} // namespace tablemate::ui
