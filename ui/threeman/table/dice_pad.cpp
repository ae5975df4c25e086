#include "ui/threeman/table/dice_pad.h"

#include "ui/style/painting.h"
#include "ui/threeman/three_man_actions.h"
#include "ui/widgets/roving_focus.h"

#include <QInputEvent>
#include <QScopedValueRollback>

namespace tablemate::ui {

using namespace threeman;

DieButton::DieButton(int face) : face_(face) {
    setObjectName(fillIn(u"die%1"_s, face));
    setAccessibleName(fillIn(tr("Die %1"), face));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void DieButton::setForPoints(bool forPoints) {
    if (std::exchange(forPoints_, forPoints) != forPoints)
        update();
}

bool DieButton::event(QEvent* event) {
    const auto* input = event->isInputEvent() ? static_cast<QInputEvent*>(event) : nullptr;
    const QScopedValueRollback during(eventTime_,
                                      input != nullptr ? static_cast<qint64>(input->timestamp()) : eventTime_);
    return PaintedButton::event(event);
}

void DieButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const qreal side = std::min(width(), height());
    const QRectF square = centredRect(QRectF(rect()).center(), {side, side});
    if (hasFocus())
        drawFocusRing(painter, square, side * 0.24);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    if (isChecked() && !hasFocus())
        drawPanel(painter, square, side * 0.24, Qt::transparent, colors().accentInk, 2);
    const qreal lift = isDown() ? 1 : (underMouse() && isEnabled() ? -2 : -1);
    drawDie(painter, inset(square, side * 0.07).translated(0, lift), {face_, 0, forPoints_ || isChecked()});
}

DicePad::DicePad(TurnInput& input, const ThreeManActions& actions, bool hasDice)
    : input_(input), step_(new FitLabel("padStep", 0.6, QFont::Bold)),
      split_(makeButton(tr("Split (/)"), "split", &input, &TurnInput::toggleSplit)),
      blank_(makeButton(tr("Blank roll"), "blankRoll", this, [this] { input_.enterDie(HalfEntry::kBlankRoll); })),
      scorer_(new FitLabel("scorer", 0.45, QFont::Bold)),
      takeOver_(accented(makeButton(tr("Take over (Enter)"), "takeOver", &input, &TurnInput::takeOver))) {
    setScaledMinimum(*step_, 96, 0);
    split_->setCheckable(true);
    blank_->setToolTip(tr("A roll that scored nothing, and whose faces nobody caught. Its key is 0"));
    QPushButton* rollForMe = buttonFor(actions.rollForMe, "rollForMe");
    for (QPushButton* stacked : {rollForMe, blank_, split_, takeOver_})
        setScaledHeight(*stacked, 27);
    QPushButton* undo = buttonFor(actions.undo, "undo");
    QList<QWidget*> buttons{takeOver_, rollForMe};
    QBoxLayout* dice = row({{scorer_, 1}}, 2);
    if (!hasDice) {
        roll_ = accented(makeButton(tr("Roll (Space)"), "roll", actions.rollForMe, &QAction::trigger));
        roll_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setTextRole(*roll_, TextRole::Title, QFont::Bold);
        ignoreSecondClicks(*roll_);
        dice->addWidget(roll_, 1);
        buttons << roll_;
    }
    for (int face = 1; hasDice && face <= kFaces; ++face) {
        DieButton* die = dice_.emplace_back(new DieButton(face));
        dice->addWidget(die, 1);
        buttons << die;
        connect(die, &DieButton::clicked, &input, [&input, die, face] { input.enterDie(face, die->eventTime()); });
    }
    // "Take over" stands where only words do otherwise, so a click too many enters nothing.
    setLayout(
        row({{column({{step_, 1}, takeOver_, rollForMe}, 2), 2}, {dice, 10}, column({blank_, split_}, 2), undo}, 6));
    layout()->setContentsMargins(10, 6, 10, 6);
    if (!hasDice)
        rollForMe->hide();
    QWidget* first = buttons.at(2);
    new RovingFocus(this, buttons << blank_ << split_ << undo, first);
}

void DicePad::refresh(const State& state) {
    const HalfEntry half = input_.half();
    const bool wantsSeat = half.wantsSeat(state);
    const bool scores = input_.scores();
    const bool isShared = !input_.scoring().sentence().isEmpty();
    if (wantsSeat)
        step_->setText(tr("Click a player"));
    else if (half.held.loose.size() == 1)
        step_->setText(tr("Second die"));
    else if (isShared)
        step_->setText(tr("You keep score"));
    else
        step_->setText(roll_ == nullptr ? tr("First die: 1–6") : QString());
    scorer_->setText(input_.scoring().sentence());
    // Qt would pass the focus of a button that goes to the next one, where a stray Space would press it.
    if (const QWidget* focused = window()->focusWidget(); isAncestorOf(focused) && takeOver_->isHidden() != scores)
        window()->focusWidget()->clearFocus();
    step_->setVisible(scores);
    scorer_->setVisible(!scores);
    takeOver_->setVisible(!scores);
    for (DieButton* die : dice_) {
        if (wantsSeat && die->hasFocus())
            die->clearFocus();
        die->setVisible(scores);
        die->setEnabled(!wantsSeat);
        die->setForPoints(state.due() == Due::RollForPoints);
    }
    if (roll_ != nullptr) {
        roll_->setVisible(scores);
        roll_->setEnabled(!wantsSeat);
    }
    blank_->setEnabled(scores && !wantsSeat && state.due() == Due::Roll);
    split_->setEnabled(scores);
    split_->setVisible(state.canSplit());
    split_->setChecked(half.splitting);
    blank_->setVisible(!state.canSplit() && roll_ == nullptr);
}

} // namespace tablemate::ui
