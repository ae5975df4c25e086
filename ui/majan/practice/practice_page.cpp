#include "ui/majan/practice/practice_page.h"

#include "formats/hand_text.h"
#include "ui/common/key_router.h"
#include "ui/majan/answer_list.h"
#include "ui/majan/tiles/rack.h"

#include <QComboBox>
#include <QKeyEvent>

namespace tablemate::ui {

using namespace majan;

PracticePage::PracticePage(Preferences& preferences, Options options)
    : trainer_(preferences, options, this), size_(makeChoice(tr("Hand size"), "practiceSize", {})),
      difficulty_(makeChoice(tr("Difficulty"), "difficulty", {tr("Easy"), tr("Medium"), tr("Hard")})),
      round_(makeButton({}, "timedRound", this,
                        [this] { trainer_.inRound() ? trainer_.abandonRound() : trainer_.startRound(); })),
      scores_(makeLabel({}, Tone::Muted)), rack_(new Rack(preferences, false)),
      question_(new FitLabel("question", 0.66, QFont::Bold, kAlignLeft)), pad_(new TilePad("answerPad")),
      none_(makeButton(tr("None wins"), "none", this,
                       [this] {
                           trainer_.mark({});
                           trainer_.check();
                       })),
      explore_(
          makeButton(tr("Explore it"), "exploreQuiz", this, [this] { Q_EMIT exploreRequested(trainer_.quiz().hand); })),
      check_(accented(makeButton({}, "check", this, &PracticePage::advance))),
      verdict_(new FitLabel("practiceVerdict", 0.52, QFont::Bold, kAlignLeft)), proofs_(new AnswerList("proofs")) {
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Practise"));
    for (int size = 4; size <= kFullHand; size += 3)
        size_->addItem(tr("%n tile(s)", nullptr, size), size);
    size_->setCurrentIndex(size_->findData(trainer_.size()));
    difficulty_->setCurrentIndex(static_cast<int>(trainer_.difficulty()));
    scores_->setObjectName("practiceScores"_L1);
    question_->setFixedHeight(34);
    verdict_->setFixedHeight(40);
    auto* asking = new Card(column({question_, {pad_, 1}, row({none_, explore_, {check_, 1}})}, 4));
    auto* telling = new Card(column({verdict_, {proofs_, 1}}, 4));
    for (Card* card : {asking, telling})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({row({size_, difficulty_, round_, Stretch(), scores_}),
                      {new Card(row({rack_}), 6, &Colors::felt), 22},
                      {row({{asking, 38}, {telling, 62}}, kGap), 78}},
                     kGap));

    for (const QComboBox* choice : {size_, difficulty_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { setOptions(trainer_.quiz().options); });
    }
    const auto showHand = [this] { rack_->setTiles(trainer_.quiz().hand.tiles(), trainer_.quiz().hand.size() + 1); };
    connect(pad_, &TilePad::clicked, this, [this](int digit) { trainer_.mark(trainer_.marked().toggled(digit)); });
    connect(&trainer_, &Trainer::dealt, this, showHand);
    connect(&trainer_, &Trainer::changed, this, &PracticePage::refresh);
    connect(&trainer_, &Trainer::ticked, this, &PracticePage::refreshScores);
    connect(proofs_, &AnswerList::pointedAt, rack_, &Rack::showGroups);
    showHand();
    refresh();
}

void PracticePage::setOptions(Options options) {
    trainer_.configure(size_->currentData().toInt(), static_cast<Difficulty>(difficulty_->currentIndex()), options);
}

void PracticePage::hideEvent(QHideEvent*) {
    trainer_.abandonRound();
}

bool PracticePage::handleKey(const QKeyEvent& key) {
    const bool onButton = qobject_cast<QAbstractButton*>(window()->focusWidget()) != nullptr;
    if (const int digit = digitOf(key); digit >= 0)
        trainer_.mark(trainer_.marked().toggled(digit));
    else if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Backspace)
        trainer_.mark({});
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && !onButton)
        advance();
    else
        return false;
    return true;
}

void PracticePage::advance() {
    trainer_.isAnswered() ? trainer_.next() : trainer_.check();
}

void PracticePage::refresh() {
    const Quiz& quiz = trainer_.quiz();
    const DigitSet waits = outlook(quiz.hand, quiz.options).waits();
    const bool answered = trainer_.isAnswered();
    question_->setText(quiz.isRepeat ? tr("Once more: which digits win?") : tr("Which digits win?"));
    check_->setText(answered ? tr("Next hand") : tr("Check"));
    none_->setVisible(!answered);
    explore_->setVisible(answered);
    refreshPad(waits);
    refreshScores();
    showProofs(waits);
    setTone(*verdict_, !answered ? Tone::Normal : (trainer_.marked() == waits ? Tone::Success : Tone::Danger));
    if (const QString text = verdict(waits); text != verdict_->text()) {
        verdict_->setText(text);
        verdict_->setAccessibleName(text);
        announce(*verdict_);
    }
}

QString PracticePage::verdict(DigitSet waits) const {
    const DigitSet marked = trainer_.marked();
    QStringList parts;
    if (trainer_.roundScore() >= 0)
        parts << (trainer_.inRound() ? tr("%n right so far.", nullptr, trainer_.roundScore())
                                     : tr("Time is up: %n right.", nullptr, trainer_.roundScore()));
    if (!trainer_.isAnswered())
        return parts.join(u' ');
    if (marked == waits)
        parts << tr("Right!");
    if (const DigitSet missed = waits - marked; !missed.empty())
        parts << fillIn(tr("You missed %1."), digitList(missed));
    if (waits.empty())
        parts << tr("No digit wins.");
    else if (const DigitSet wrong = marked - waits; !wrong.empty())
        parts << fillIn(tr("No win on %1."), digitList(wrong));
    return parts.join(u' ');
}

void PracticePage::refreshScores() {
    const Progress& progress = trainer_.progress();
    round_->setText(trainer_.inRound() ? tr("Stop: %n second(s) left", nullptr, trainer_.secondsLeft())
                                       : tr("Timed round: %n second(s)", nullptr, Trainer::kRoundSeconds));
    const QString accuracy =
        progress.answered == 0 ? u"–"_s : fillIn(tr("%1%"), qRound(100.0 * progress.correct / progress.answered));
    scores_->setText(fillIn(tr("Streak %1 (best %2)  ·  Accuracy %3  ·  Best round %4"), progress.streak,
                            progress.bestStreak, accuracy, trainer_.bestRound()));
}

void PracticePage::refreshPad(DigitSet waits) {
    using enum TileButton::Mark;
    for (int digit = 0; digit < kDigits; ++digit) {
        const bool marked = trainer_.marked().contains(digit);
        TileButton& tile = pad_->tile(digit);
        if (!trainer_.isAnswered())
            tile.setLook(marked ? Lit : None, marked ? tr("marked") : QString(),
                         !trainer_.quiz().options.allows(digit));
        else if (waits.contains(digit))
            tile.setLook(marked ? Right : Lit, marked ? tr("right") : tr("missed"));
        else
            tile.setLook(marked ? Wrong : None, marked ? tr("wrong") : QString(), true);
    }
}

void PracticePage::showProofs(DigitSet waits) {
    const Quiz& quiz = trainer_.quiz();
    const std::vector<Arrangement> all = arrangements(quiz.hand, quiz.options);
    std::vector<Arrangement> proofs;
    QStringList notes;
    const auto prove = [&](DigitSet digits, const QString& note) {
        for (const int digit : digits.list()) {
            proofs.push_back(
                *std::ranges::find_if(all, [digit](const Arrangement& each) { return each.digits.contains(digit); }));
            notes << fillIn(note, digit);
        }
    };
    if (trainer_.isAnswered()) {
        prove(waits - trainer_.marked(), tr("You missed %1"));
        prove(exhaustedDigits(quiz.hand, all) & trainer_.marked(), tr("You hold all four %1s"));
        prove(waits & trainer_.marked(), tr("You found %1"));
    }
    proofs_->setPlaceholder(
        trainer_.isAnswered()
            ? tr("This hand is %n swap(s) from ready.", nullptr, outlook(quiz.hand, quiz.options).distance)
            : tr("Mark every digit that would finish the hand, then press Enter.\nSome hands have none."));
    proofs_->showArrangements(quiz.hand, proofs, notes);
}

} // namespace tablemate::ui
