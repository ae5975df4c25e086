#include "ui/threeman/dialogs/outcome_card.h"

#include "engine/scorekeeper/wording/narration.h"
#include "engine/threeman/standings.h"
#include "ui/style/painting.h"

#include <QRadioButton>

namespace tablemate::ui {

using namespace threeman;

OutcomeCard::OutcomeCard(Scope scope, const char* name)
    : Card(nullptr, 0, &Colors::raised), button_(new QRadioButton(Narrator::scopeName(scope))),
      outcome_(makeParagraph({}, Tone::Normal)) {
    setObjectName(QLatin1StringView(name));
    outcome_->setObjectName("outcome"_L1);
    setLayoutWithMargin(*this, column({button_, outcome_, Stretch()}, 6), 10);
    connect(button_, &QRadioButton::toggled, this, qOverload<>(&QWidget::update));
}

QString OutcomeCard::describe(const Plan& plan, const State& before) {
    if (!plan.isComplete())
        return tr("It needs a pick that was never entered.");
    QStringList lines{fillIn(tr("Next: %1."), Narrator(plan.result).prompt())};
    for (const PlayerId id : everyone(before))
        if (const Points from = before.player(id).points, to = plan.result.player(id).points; from != to)
            lines << fillIn(tr("%1: %2 → %3 (%4)"), before.player(id).name, from, to,
                            Narrator::signedPoints(to - from));
    if (lines.size() == 1)
        lines << tr("No score changes.");
    if (plan.result.turn.threeMan != before.turn.threeMan && plan.result.turn.threeMan != kNobody)
        lines << fillIn(tr("The 3-man becomes %1."), before.player(plan.result.turn.threeMan).name);
    if (plan.droppedPicks > 0)
        lines << tr("%n pick(s) no longer needed will be dropped.", nullptr, plan.droppedPicks);
    return lines.join(u'\n');
}

void OutcomeCard::setOutcome(const QString& text) {
    outcome_->setText(text);
    button_->setAccessibleDescription(text);
}

void OutcomeCard::mouseReleaseEvent(QMouseEvent*) {
    button_->click();
}

void OutcomeCard::paintEvent(QPaintEvent* event) {
    if (!button_->isChecked()) {
        Card::paintEvent(event);
        return;
    }
    QPainter painter(this);
    drawPanel(painter, rect(), kRadius, colors().accentWash, colors().accentInk, 2);
}

} // namespace tablemate::ui
