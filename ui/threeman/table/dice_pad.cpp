#include "ui/threeman/table/dice_pad.h"

#include "ui/style/painting.h"
#include "ui/threeman/table/die_button.h"
#include "ui/threeman/three_man_actions.h"
#include "ui/widgets/roving_focus.h"

namespace tablemate::ui {

using namespace threeman;

DicePad::DicePad(TurnInput& input, const ThreeManActions& actions)
    : input_(input), step_(new FitLabel("padStep", 0.6, QFont::Bold)),
      split_(makeButton(tr("Split (/)"), "split", &input, &TurnInput::toggleSplit)),
      blank_(makeButton(tr("Blank roll"), "blankRoll", this, [this] { input_.enterDie(HalfEntry::kBlankRoll); })) {
    setScaledMinimum(*step_, 96, 0);
    split_->setCheckable(true);
    blank_->setToolTip(tr("A roll that scored nothing, and whose faces nobody caught. Its key is 0"));
    QPushButton* rollForMe = buttonFor(actions.rollForMe, "rollForMe");
    for (QPushButton* stacked : {rollForMe, blank_, split_})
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
    setLayout(row({{column({{step_, 1}, rollForMe}, 2), 2}, {dice, 10}, column({blank_, split_}, 2), undo}, 6));
    layout()->setContentsMargins(10, 6, 10, 6);
    new RovingFocus(this, buttons << blank_ << split_ << undo, dice_.front());
}

void DicePad::refresh(const State& state) {
    const HalfEntry half = input_.half();
    const bool wantsSeat = half.wantsSeat(state);
    if (wantsSeat)
        step_->setText(tr("Click a player"));
    else
        step_->setText(half.dice.size() == 1 ? tr("Second die") : tr("First die: 1–6"));
    for (DieButton* die : dice_) {
        if (wantsSeat && die->hasFocus())
            die->clearFocus(); // Or Qt would give it to the next button, for a stray Space.
        die->setEnabled(!wantsSeat);
        die->setForPoints(state.due() == Due::RollForPoints);
    }
    blank_->setEnabled(!wantsSeat && state.due() == Due::Roll);
    split_->setVisible(state.canSplit());
    split_->setChecked(half.splitting);
    blank_->setVisible(!state.canSplit());
}

} // namespace tablemate::ui
