#include "ui/threeman/table/dice_pad.h"

#include "engine/scorekeeper/input/key_bindings.h"
#include "engine/scorekeeper/wording/rule_text.h"
#include "ui/style/painting.h"
#include "ui/threeman/table/die_button.h"
#include "ui/threeman/three_man_actions.h"
#include "ui/widgets/roving_focus.h"

#include <QMenu>

namespace tablemate::ui {

using namespace threeman;

DicePad::DicePad(const LiveGame& game, TurnInput& input, const ThreeManActions& actions)
    : game_(game), input_(input), step_(new FitLabel("padStep", 0.6, QFont::Bold)),
      split_(makeButton(tr("Split (/)"), "split", &input, &TurnInput::toggleSplit)),
      blank_(makeButton(tr("Pass (0)"), "blankRoll", this, [this] { input_.enterDie(HalfEntry::kBlankRoll); })),
      ruleButton_(makeButton({}, "buttonRule")) {
    setScaledMinimum(*step_, 96, 0);
    split_->setCheckable(true);
    blank_->setToolTip(tr("The dice pass on: a blank roll whose faces nobody caught"));
    QPushButton* rollForMe = buttonFor(actions.rollForMe, "rollForMe");
    for (QPushButton* stacked : {rollForMe, blank_, split_, ruleButton_})
        setScaledHeight(*stacked, 27);
    QPushButton* undo = buttonFor(actions.undo, "undo");
    QList<QWidget*> buttons{rollForMe};
    QBoxLayout* dice = row({}, 2);
    for (int face = 1; face <= kFaces; ++face) {
        dice_.push_back(new DieButton(face));
        dice->addWidget(dice_.back(), 1);
        buttons << dice_.back();
        connect(dice_.back(), &DieButton::clicked, &input, [&input, face] { input.enterDie(face); });
    }
    connect(ruleButton_, &QPushButton::clicked, this, [this] {
        if (onlyButtonRule_ >= 0)
            input_.submit(Press{onlyButtonRule_});
    });
    setLayout(
        row({{column({{step_, 1}, rollForMe}, 2), 2}, {dice, 10}, column({blank_, split_, ruleButton_}, 2), undo}, 6));
    layout()->setContentsMargins(10, 6, 10, 6);
    new RovingFocus(this, buttons << blank_ << split_ << ruleButton_ << undo, dice_.front());
}

void DicePad::refresh() {
    const State& state = game_.state();
    const HalfEntry half = input_.half();
    const bool wantsSeat = half.wantsSeat(state);
    if (wantsSeat)
        step_->setText(tr("Seat or letter"));
    else
        step_->setText(half.dice.size() == 1 ? tr("Second die") : tr("First die: 1–6"));
    for (DieButton* die : dice_)
        die->setLook(wantsSeat, state.due() == Due::RollForPoints);
    split_->setVisible(state.canSplit());
    split_->setChecked(half.splitting);
    blank_->setVisible(!state.canSplit());
    if (std::exchange(shownRules_, state.rules) != state.rules)
        showButtonRules();
}

/// One such rule gets the button to itself. Several share it through a menu, which keeps the dice their size.
void DicePad::showButtonRules() {
    delete ruleButton_->menu();
    auto menu = std::make_unique<QMenu>(ruleButton_);
    const std::vector<Rule>& rules = shownRules_->rules;
    int last = -1;
    for (int index = 0; index < std::ssize(rules); ++index) {
        if (const Rule& rule = rules[static_cast<std::size_t>(index)]; rule.trigger.kind == Trigger::Kind::Button) {
            const QString key = keyOfRule(*shownRules_, index);
            menu->addAction(withoutMnemonic(RuleText::name(rule.name)) + u'\t' + key, this,
                            [this, index] { input_.submit(Press{index}); });
            ruleButton_->setText(
                withoutMnemonic(fontMetrics().elidedText(RuleText::name(rule.name), Qt::ElideRight, scaled(64))) +
                (key.isEmpty() ? key : fillIn(u" (%1)"_s, key)));
            setPlainToolTip(*ruleButton_, fillIn(tr("%1: %2"), RuleText::name(rule.name), RuleText::sentence(rule)));
            last = index;
        }
    }
    const bool several = menu->actions().size() > 1;
    onlyButtonRule_ = several ? -1 : last;
    ruleButton_->setVisible(last >= 0);
    ruleButton_->setMenu(several ? menu.release() : nullptr);
    if (several) {
        ruleButton_->setText(tr("Call"));
        setPlainToolTip(*ruleButton_, tr("The rules that have a button"));
    }
}

} // namespace tablemate::ui
