#include "ui/threeman/dialogs/correction_dialog.h"

#include "formats/refusal_text.h"
#include "play/narration.h"
#include "threeman/standings.h"
#include "ui/common/key_router.h"
#include "ui/threeman/dialogs/move_picker.h"

#include <QRadioButton>
#include <QScrollArea>

namespace tablemate::ui {

using namespace threeman;

void CorrectionDialog::openFor(QWidget* parent, LiveGame& game, int step, Edit edit) {
    auto* dialog = new CorrectionDialog(parent, game, step, edit);
    // The clock can end the game while the dialog is open, and the preview would no longer hold.
    dialog->openWith([dialog, &game] {
        const int previewed = dialog->previewed_;
        if (previewed != game.revision())
            dialog->startOver();
        game.submit(dialog->correction_, previewed);
    });
    dialog->setFocus(); // Not on a die, so that Enter applies.
}

QString CorrectionDialog::titleFor(const Record& record, Edit edit) {
    const bool isRoll = record.step.isCountedRoll();
    if (edit == Edit::Insert)
        return fillIn(tr("Insert a roll before roll %1"), record.roll);
    if (edit == Edit::Delete)
        return fillIn(isRoll ? tr("Delete roll %1") : tr("Delete the pick after roll %1"), record.roll);
    return fillIn(isRoll ? tr("Correct roll %1") : tr("Correct the pick after roll %1"), record.roll);
}

CorrectionDialog::CorrectionDialog(QWidget* parent, const LiveGame& game, int step, Edit edit)
    : FormDialog(parent, titleFor(game.timeline()[step], edit), tr("Apply")), game_(game),
      correction_{game.timeline()[step].step.id, edit}, onwards_(new QRadioButton(tr("Work the rest out again"))),
      question_(makeParagraph({}, Tone::Normal)), changes_(makeParagraph({}, Tone::Normal)),
      startOver_(makeButton(tr("Clear my answers"), "startOver", this, &CorrectionDialog::startOver)) {
    const Record& record = game.timeline()[step];
    const Narrator narrator(game.state());
    QBoxLayout* choices = column(
        {makeParagraph(edit == Edit::Insert
                           ? fillIn(tr("%1 had the dice. Click or type what they rolled."), narrator.name(record.actor))
                           : fillIn(tr("As entered: %1. %2"), narrator.title(record), narrator.reasons(record)))});
    if (edit != Edit::Delete) {
        std::optional<Move> entered;
        if (const auto* pick = std::get_if<Pick>(&record.step.action))
            entered = *pick;
        else if (edit == Edit::Replace)
            entered = std::get<Roll>(record.step.action);
        edited_ = new MovePicker(seenBy(game.timeline().stateAt(step), record.step.role), entered, "edited");
        connect(edited_, &MovePicker::changed, this, &CorrectionDialog::startOver);
        choices->addWidget(edited_);
    }
    auto* thisOnly =
        new QRadioButton(record.step.isCountedRoll() ? tr("Fix this roll only") : tr("Fix this pick only"));
    thisOnly->setChecked(true);
    onwards_->setObjectName("onwards"_L1);
    connect(onwards_, &QRadioButton::toggled, this, &CorrectionDialog::startOver);
    const auto explained = [](QRadioButton* button, const QString& text) {
        QLabel* note = makeParagraph(text);
        note->setIndent(25);
        button->setAccessibleDescription(text);
        return column({button, note}, 0);
    };
    choices->addLayout(explained(
        thisOnly,
        tr("Only its own points are affected. Later rollers, picks and points stand, as the table played them.")));
    choices->addLayout(explained(onwards_, tr("Later rollers and points follow from the corrected dice.")));
    choices->addStretch();

    changes_->setObjectName("changes"_L1);
    changes_->setAlignment(Qt::AlignTop);
    question_->setObjectName("question"_L1);
    questionCard_ = new Card(column({question_}), 10, &Colors::accentWash);
    auto* outcome = new Card(column({makeHeading(tr("What changes"), 15),
                                     {scrolling(changes_, tr("What changes")), 1},
                                     questionCard_,
                                     startOver_}));
    outcome->setMinimumSize(420, 340);
    addRow(row({{choices, 1}, {outcome, 1}}, 18));
    setMinimumWidth(860);
    new KeyRouter(this, [this](const QKeyEvent& key) {
        return (answer_ != nullptr && answer_->handleKey(key)) || (edited_ != nullptr && edited_->handleKey(key));
    });
    startOver();
}

void CorrectionDialog::startOver() {
    correction_.answers.clear();
    correction_.scope = onwards_->isChecked() ? Scope::Onwards : Scope::ThisOnly;
    plan();
}

void CorrectionDialog::plan() {
    previewed_ = game_.revision();
    if (answer_ != nullptr) {
        answer_->hide();
        std::exchange(answer_, nullptr)->deleteLater();
        setFocus();
    }
    questionCard_->hide();
    startOver_->setVisible(!correction_.answers.empty());
    confirmButton().setEnabled(false);
    if (edited_ != nullptr) {
        const std::optional<Move> move = edited_->chosen();
        if (!move) {
            changes_->setText(tr("Choose both dice."));
            return;
        }
        correction_.move = *move;
    }
    try {
        const Plan planned = planCorrection(game_.timeline(), correction_);
        preview(planned);
        ask(planned);
        confirmButton().setEnabled(planned.isComplete());
    } catch (const Refused& refused) {
        changes_->setText(describe(refused.reason()));
    }
}

void CorrectionDialog::ask(const Plan& plan) {
    if (!plan.question)
        return;
    const State& state = plan.question->state;
    question_->setText(fillIn(plan.question->optional ? tr("After roll %1, %2. Enter it now, or apply without it.")
                                                      : tr("After roll %1, %2:"),
                              state.rolls, Narrator(state).prompt()));
    answer_ = new MovePicker(state, std::nullopt, "answer");
    connect(answer_, &MovePicker::changed, this, [this] {
        if (const std::optional<Move> move = answer_->chosen()) {
            correction_.answers.push_back(*move);
            this->plan();
        }
    });
    questionCard_->layout()->addWidget(answer_);
    questionCard_->show();
    question_->setAccessibleName(question_->text());
    announce(*question_);
}

void CorrectionDialog::preview(const Plan& plan) {
    if (!plan.isComplete()) {
        changes_->setText(tr("The corrected game needs a pick that was never made."));
        return;
    }
    const State& before = game_.state();
    QStringList lines;
    for (const PlayerId id : everyone(before))
        if (const Points from = before.player(id).points, to = plan.result.player(id).points; from != to)
            lines << fillIn(tr("%1: %2 → %3 (%4)"), before.player(id).name, from, to,
                            Narrator::signedPoints(to - from));
    if (lines.isEmpty())
        lines << tr("No score changes.");
    if (plan.droppedPicks > 0)
        lines << tr("%n pick(s) no longer needed will be dropped.", nullptr, plan.droppedPicks);
    if (plan.result.turn.threeMan != before.turn.threeMan && plan.result.turn.threeMan != kNobody)
        lines << fillIn(tr("The 3-man becomes %1."), before.player(plan.result.turn.threeMan).name);
    if (const QString next = Narrator(plan.result).prompt(); next != Narrator(before).prompt())
        lines << fillIn(tr("Next: %1."), next);
    changes_->setText(lines.join(u'\n'));
}

} // namespace tablemate::ui
