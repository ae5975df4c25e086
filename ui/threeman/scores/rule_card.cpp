#include "ui/threeman/scores/rule_card.h"

#include "engine/scorekeeper/wording/rule_text.h"
#include "ui/style/painting.h"
#include "ui/threeman/table/rules_picture.h"
#include "ui/widgets/form_dialog.h"

#include <QScrollArea>

namespace tablemate::ui {

using namespace threeman;

namespace {

class RulesPicture : public QWidget {
public:
    explicit RulesPicture(RuleSet rules) : rules_(std::move(rules)) {
        setObjectName("rulesPicture"_L1);
        setAccessibleName(describeRulesPicture(rules_));
        setScaledHeight(*this, 150);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        drawPanel(painter, rect(), kRadius, colors().felt);
        drawRulesPicture(painter, inset(rect(), 5), rules_);
    }

private:
    RuleSet rules_;
};

} // namespace

QWidget* makeRuleCard(const RuleSet& rules) {
    QBoxLayout* lines = column({new RulesPicture(rules)}, 10);
    for (const Rule& rule : rulesBeyondPicture(rules)) {
        QLabel* name = makeHeading(RuleText::name(rule.name), TextRole::Body);
        name->setWordWrap(true);
        lines->addLayout(column({name, makeParagraph(RuleText::sentence(rule), Tone::Normal)}, 1));
    }
    lines->addWidget(makeParagraph(RuleText::notes(rules).join(u' ')));
    lines->addStretch();
    auto* card = new QWidget;
    card->setObjectName("ruleCard"_L1);
    setLayoutWithMargin(*card, lines, 6);
    return scrolling(card, RuleText::tr("Rule card"));
}

QWidget* makeRuleBoard(const RuleSet& rules) {
    QBoxLayout* lines = column({}, 4);
    for (const Rule& rule : rules.rules) {
        auto* name = new FitLabel("ruleName", 0.24, QFont::Bold, kAlignLeft);
        name->setText(RuleText::name(rule.name));
        setTone(*name, Tone::Accent);
        auto* sentence = new FitLabel("ruleSentence", 0.22, QFont::Normal, kAlignLeft);
        sentence->setText(RuleText::sentence(rule));
        lines->addLayout(row({{name, 1}, {sentence, 3}}, kGap), 1);
    }
    lines->addStretch(std::max(0, 5 - lines->count()));

    auto* board = new QWidget;
    board->setObjectName("ruleBoard"_L1);
    setLayoutWithMargin(*board, lines, 6);
    return board;
}

} // namespace tablemate::ui
