#include "ui/threeman/dialogs/correction_dialog.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/wording/narration.h"
#include "engine/threeman/standings.h"
#include "ui/threeman/dialogs/move_picker.h"
#include "ui/widgets/key_router.h"

#include <QRadioButton>
#include <QScrollArea>

namespace tablemate::ui {

using namespace threeman;

void CorrectionDialog::openFor(QWidget* parent, LiveGame& game, int step, Edit edit) {
    auto* dialog = new CorrectionDialog(parent, game, step, edit);
    connect(&game, &LiveGame::changed, dialog, &CorrectionDialog::followGame);
    dialog->openWith([dialog, &game] { game.submit(dialog->correction_); });
    dialog->setFocus(); // Not on a die, so that Enter applies.
}

QString CorrectionDialog::titleFor(const Record& record, Edit edit) {
    const bool isRoll = record.step.isCountedRoll();
    if (std::holds_alternative<Pass>(record.step.action))
        return edit == Edit::Insert
                   ? tr("Insert a missed roll")
                   : (edit == Edit::Delete ? tr("Delete the blank roll") : tr("Correct the blank roll"));
    if (edit == Edit::Insert)
        return fillIn(tr("Insert a missed roll before roll %1"), record.roll);
    if (edit == Edit::Delete)
        return fillIn(isRoll ? tr("Delete roll %1") : tr("Delete the pick after roll %1"), record.roll);
    return fillIn(isRoll ? tr("Correct roll %1") : tr("Correct the pick after roll %1"), record.roll);
}

CorrectionDialog::CorrectionDialog(QWidget* parent, const LiveGame& game, int step, Edit edit)
    : FormDialog(parent, titleFor(game.timeline()[step], edit), edit == Edit::Delete ? tr("Delete") : tr("Apply")),
      game_(game), correction_{game.timeline()[step].step.id, edit}, step_(step),
      isFollowed_(wasFollowed(game.timeline(), step, edit)), scopeQuestion_(new QWidget(this)),
      suggestsScope_(isFollowed_), question_(makeParagraph({}, Tone::Normal)),
      changes_(makeParagraph({}, Tone::Normal)),
      startOver_(makeButton(tr("Clear my answers"), "startOver", this, &CorrectionDialog::startOver)) {
    const Record& record = game.timeline()[step];
    const Narrator narrator(game.state());
    QBoxLayout* choices = column({makeParagraph(
        edit == Edit::Insert ? fillIn(tr("It was %1’s turn. Click or type what was rolled."),
                                      narrator.name(game.timeline().stateAt(step).diceHolder()))
                             : fillIn(tr("As entered: %1. %2"), narrator.title(record), narrator.reasons(record)))});
    if (edit != Edit::Delete) {
        const std::optional<Move> entered = edit == Edit::Replace ? toMove(record.step.action) : std::nullopt;
        edited_ = new MovePicker(seenBy(game.timeline().stateAt(step), record.step.role), entered, "edited");
        connect(edited_, &MovePicker::changed, this, &CorrectionDialog::startOver);
        choices->addWidget(edited_);
    }
    scopeQuestion_->setLayout(makeScopeQuestion());
    choices->addWidget(scopeQuestion_);
    choices->addStretch();

    changes_->setObjectName("changes"_L1);
    changes_->setAlignment(Qt::AlignTop);
    question_->setObjectName("question"_L1);
    questionCard_ = new Card(column({question_}), 10, &Colors::accentWash);
    auto* outcome = new Card(column(
        {makeHeading(tr("What changes")), {scrolling(changes_, tr("What changes")), 1}, questionCard_, startOver_}));
    setScaledMinimum(*outcome, 380, 0);
    addRow(row({{choices, 1}, {outcome, 1}}, 18));
    setWantedSize({860, 470});
    new KeyRouter(this, [this](const QKeyEvent& key) {
        return (answer_ != nullptr && answer_->handleKey(key)) || (edited_ != nullptr && edited_->handleKey(key));
    });
    startOver();
}

QLayout* CorrectionDialog::makeScopeQuestion() {
    asShown_ = new QRadioButton(tr("The screen"));
    onwards_ = new QRadioButton(tr("The real dice"));
    asShown_->setObjectName("asShown"_L1);
    onwards_->setObjectName("onwards"_L1);
    const auto explained = [this](QRadioButton* button, const QString& text) {
        connect(button, &QRadioButton::clicked, this, [this] {
            suggestsScope_ = false;
            startOver();
        });
        QLabel* note = makeParagraph(text);
        note->setIndent(25);
        button->setAccessibleDescription(text);
        return column({button, note}, 0);
    };
    return column(
        {makeHeading(tr("After this, what did people follow?")),
         explained(asShown_, tr("They rolled and picked when it told them to. Everything later stands.")),
         explained(onwards_, tr("The screen was out of step. Later rolls go to whoever really had the dice."))},
        6);
}

/// Such a slip leaves the screen a seat out, and nobody rolls out of turn because of a screen.
bool CorrectionDialog::shiftsLaterRollers() const {
    const Record& record = game_.timeline()[step_];
    const auto passes = [](const Events& events) {
        return std::ranges::find(events, Event::Kind::DicePassed, &Event::kind) != events.end();
    };
    if (correction_.edit == Edit::Delete)
        return passes(record.events);
    const std::optional<Move> move = edited_->chosen();
    if (!move || std::holds_alternative<Pick>(*move))
        return false;
    State state = seenBy(game_.timeline().stateAt(step_), record.step.role);
    const Outcome outcome = apply(state, {.action = toAction(*move)});
    return correction_.edit == Edit::Insert ? passes(outcome.events) : outcome.actor != record.actor;
}

bool CorrectionDialog::changesNothing() const {
    const Record& record = game_.timeline()[step_];
    if (correction_.edit != Edit::Replace || correction_.scope != Scope::ThisOnly)
        return false;
    return std::visit(
        Overloaded{[&](const Roll& was, const Roll& now) {
                       return was.dice == now.dice && now.roller.value_or(record.actor) == record.actor &&
                              was.roller.has_value() == now.roller.has_value();
                   },
                   [](const Pick& was, const Pick& now) { return was.player == now.player && was.split == now.split; },
                   [](const Pass&, const Pass&) { return true; }, [](const auto&, const auto&) { return false; }},
        toMove(record.step.action).value_or(Pass{}), correction_.move);
}

/// Phones and the clock change the game while the dialog is open.
void CorrectionDialog::followGame(const Update& update) {
    if (game_.timeline().find(correction_.target) != step_) {
        reject();
        return;
    }
    const bool wasBefore = std::exchange(isFollowed_, wasFollowed(game_.timeline(), step_, correction_.edit));
    update.isNewStep() && isFollowed_ == wasBefore ? plan() : startOver();
}

void CorrectionDialog::startOver() {
    correction_.answers.clear();
    dropQuestion();
    scopeQuestion_->setVisible(isFollowed_);
    if (suggestsScope_)
        (shiftsLaterRollers() ? onwards_ : asShown_)->setChecked(true);
    correction_.scope = isFollowed_ && onwards_->isChecked() ? Scope::Onwards : Scope::ThisOnly;
    plan();
}

void CorrectionDialog::dropQuestion() {
    questionCard_->hide();
    if (answer_ != nullptr) {
        answer_->hide();
        std::exchange(answer_, nullptr)->deleteLater();
        setFocus();
    }
}

void CorrectionDialog::plan() {
    startOver_->setVisible(!correction_.answers.empty());
    confirmButton().setEnabled(false);
    if (edited_ != nullptr) {
        const std::optional<Move> move = edited_->chosen();
        if (!move) {
            changes_->setText(tr("Choose both dice."));
            return;
        }
        correction_.move = *move;
        if (changesNothing()) {
            changes_->setText(tr("This is how it was entered. Choose what really happened."));
            return;
        }
    }
    if (isFollowed_ && !asShown_->isChecked() && !onwards_->isChecked()) {
        changes_->setText(tr("A roll has come meanwhile. Say what people followed."));
        return;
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
    if (!plan.question || answer_ != nullptr)
        return;
    const State& state = plan.question->state;
    question_->setText(fillIn(plan.question->optional ? tr("After roll %1, %2. Enter it now, or apply without it.")
                                                      : tr("After roll %1, %2:"),
                              state.rolls, Narrator(state).prompt()));
    answer_ = new MovePicker(state, std::nullopt, "answer");
    connect(answer_, &MovePicker::changed, this, [this] {
        if (const std::optional<Move> move = answer_->chosen()) {
            correction_.answers.push_back(*move);
            dropQuestion();
            this->plan();
        }
    });
    questionCard_->layout()->addWidget(answer_);
    questionCard_->show();
    question_->setAccessibleName(question_->text());
    announce(*question_, question_->accessibleName());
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
