#include "ui/threeman/table/dice_pad.h"

#include "play/rule_text.h"
#include "ui/common/painting.h"
#include "ui/threeman/table/die_button.h"
#include "ui/threeman/three_man_actions.h"

#include <QMenu>

namespace tablemate::ui {

using namespace threeman;

DicePad::DicePad(const LiveGame& game, TurnInput& input, const ThreeManActions& actions)
    : game_(game), input_(input), step_(new FitLabel("padStep", 0.52, QFont::Bold, Qt::AlignLeft | Qt::AlignBottom)),
      hint_(new FitLabel("padHint", 0.42, QFont::Normal, Qt::AlignLeft | Qt::AlignTop)),
      split_(makeButton(tr("Split  /"), "split", &input, &TurnInput::toggleSplit)),
      rollForMe_(buttonFor(actions.rollForMe, "rollForMe")), ruleButton_(makeButton({}, "buttonRule")) {
    setTone(*hint_, Tone::Muted);
    step_->setMinimumWidth(92);
    split_->setCheckable(true);
    QBoxLayout* dice = row({}, 2);
    for (int face = 1; face <= kFaces; ++face) {
        dice_.push_back(new DieButton(face));
        dice->addWidget(dice_.back(), 1);
        connect(dice_.back(), &DieButton::clicked, &input, [&input, face] { input.enterDie(face); });
    }
    connect(ruleButton_, &QPushButton::clicked, this, [this] {
        if (onlyButtonRule_ >= 0)
            input_.submit(Press{onlyButtonRule_});
    });
    setLayout(row({{column({step_, hint_}, 2), 3},
                   {dice, 10},
                   ruleButton_,
                   split_,
                   rollForMe_,
                   buttonFor(actions.undo, "undo")}));
    layout()->setContentsMargins(16, 8, kGap, 8);
}

void DicePad::refresh() {
    const State& state = game_.state();
    const bool picking = isPick(state.due());
    if (picking) {
        step_->setText(tr("Pick a seat"));
        hint_->setText(tr("or type its letter"));
    } else {
        const bool second = input_.loneDie() != 0;
        const bool isSplit = state.due() == Due::RollForPoints && state.turn.tasks.front().second != kNobody;
        const QString ordinary = second ? tr("Second die") : tr("First die");
        step_->setText(isSplit
                           ? fillIn(tr("%1’s die"),
                                    state.player(second ? state.turn.tasks.front().second : state.diceHolder()).name)
                           : ordinary);
        hint_->setText(second ? tr("Esc starts over") : tr("keys 1–6"));
    }
    for (DieButton* die : dice_)
        die->setLook(picking, state.due() == Due::RollForPoints);
    split_->setVisible(state.canSplit());
    split_->setChecked(input_.splitting());
    rollForMe_->setVisible(!state.canSplit());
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
            menu->addAction(withoutMnemonic(toText(rule.name)), this, [this, index] { input_.submit(Press{index}); });
            ruleButton_->setText(withoutMnemonic(fontMetrics().elidedText(toText(rule.name), Qt::ElideRight, 110)));
            ruleButton_->setToolTip(plainToolTip(RuleText::sentence(rule)));
            last = index;
        }
    }
    const bool several = menu->actions().size() > 1;
    onlyButtonRule_ = several ? -1 : last;
    ruleButton_->setVisible(last >= 0);
    ruleButton_->setMenu(several ? menu.release() : nullptr);
    if (several) {
        ruleButton_->setText(tr("Call"));
        ruleButton_->setToolTip(tr("The rules that have a button"));
    }
}

} // namespace tablemate::ui
