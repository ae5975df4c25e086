#include "ui/majan/explore/explore_page.h"

#include "formats/hand_text.h"
#include "ui/common/key_router.h"
#include "ui/majan/explore/answer_panel.h"
#include "ui/majan/explore/gallery.h"
#include "ui/majan/explore/verdict_card.h"
#include "ui/majan/tiles/rack.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>

namespace tablemate::ui {

using namespace majan;

ExplorePage::ExplorePage(HandModel& model, const Preferences& preferences)
    : model_(model), rack_(new Rack(preferences, true)), field_(makeField(tr("The hand as text"), "handField")),
      message_(new FitLabel("padMessage", 0.44, QFont::Normal, kAlignLeft)), pad_(new TilePad("pad")),
      verdict_(new VerdictCard), answers_(new AnswerPanel(model)), random_(std::random_device()()) {
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Explore"));
    felt_ = new Card(row({{rack_, 1}, makeControls()}, kGap), 0, &Colors::felt);
    felt_->layout()->setContentsMargins(16, 4, 16, 4);
    QPushButton* primer = makeButton(tr("How to read this"), "primer", this, [this] { showPrimer(this); });
    auto* padCard = new Card(column({row({{message_, 1}, primer}), {pad_, 1}}, 4));
    padCard->layout()->setContentsMargins(14, 8, 10, 6);
    for (QWidget* card : std::initializer_list<QWidget*>{padCard, verdict_, answers_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(
        column({felt_, {row({{column({{padCard, 61}, {verdict_, 39}}, kGap), 34}, {answers_, 66}}, kGap), 1}}, kGap));

    connect(&model, &HandModel::changed, this, &ExplorePage::refresh);
    connect(pad_, &TilePad::clicked, this, &ExplorePage::add);
    connect(verdict_, &VerdictCard::drawClicked, this, &ExplorePage::add);
    connect(verdict_, &VerdictCard::waitClicked, this, [this](int wait) { filterBy(wait == chosenWait_ ? -1 : wait); });
    connect(rack_, &Rack::tileClicked, &model, &HandModel::remove);
    connect(&answers_->list(), &AnswerList::pointedAt, rack_, &Rack::showGroups);
    connect(field_, &QLineEdit::textEdited, this, &ExplorePage::readField);
    connect(field_, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(field_, &QLineEdit::editingFinished, this, [this] { lastChangeWasTyped_ = false; });
    new QShortcut(QKeySequence::Paste, this, this, [this] {
        lastChangeWasTyped_ = false;
        field_->setText(QGuiApplication::clipboard()->text());
        readField();
    });
    refresh();
}

QLayout* ExplorePage::makeControls() {
    field_->setFont(notationFont(15));
    field_->setPlaceholderText(tr("Type or paste a hand"));
    field_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto deal = [this](Hand hand) { model_.setTiles(hand.tiles()); };
    QPushButton* ready = makeButton(tr("Random"), "randomReady", this,
                                    [this, deal] { deal(randomReadyHand(kFullHand, model_.options(), random_)); });
    QPushButton* unready = makeButton(tr("Puzzle"), "randomUnready", this,
                                      [this, deal] { deal(randomUnreadyHand(model_.options(), random_)); });
    ready->setToolTip(tr("A random ready hand"));
    unready->setToolTip(tr("A random hand that is not ready yet"));
    undo_ = makeButton(tr("Undo"), "undoHand", &model_, &HandModel::undo);
    QPushButton* examples = makeButton(tr("Examples"), "examples", this, [this] {
        showGallery(this, [this](const std::vector<int>& tiles) { model_.setTiles(tiles); });
    });
    return column(
        {Stretch(), field_,
         row({ready, unready, examples, undo_, makeButton(tr("Clear"), "clear", this, [deal] { deal({}); })}, 4),
         Stretch()},
        6);
}

void ExplorePage::resizeEvent(QResizeEvent*) {
    felt_->setFixedHeight(std::max(88, height() * 17 / 100));
}

bool ExplorePage::handleKey(const QKeyEvent& key) {
    if (const int digit = digitOf(key); digit >= 0)
        add(digit);
    else if (key.key() == Qt::Key_Backspace)
        model_.removeLast();
    else if (key.key() == Qt::Key_Escape)
        model_.setTiles({});
    else
        return false;
    return true;
}

void ExplorePage::add(int digit) {
    if (const QString refusal = model_.refusalToAdd(digit); refusal.isEmpty())
        model_.add(digit);
    else
        showMessage(refusal, true);
}

void ExplorePage::readField() {
    try {
        const std::vector<int> tiles = readTiles(field_->text(), {});
        const QScopedValueRollback reading(readingField_, true);
        const bool differs = tiles != model_.tiles();
        model_.setTiles(tiles, lastChangeWasTyped_);
        lastChangeWasTyped_ = lastChangeWasTyped_ || differs;
    } catch (const InputError& error) {
        showMessage(tr("The text is not a hand yet."), true);
        verdict_->showError(error.message());
        answers_->showNothing();
    }
}

void ExplorePage::refresh() {
    const Hand hand = model_.hand();
    if (!readingField_) {
        // A 14th tile stays last, as in the rack.
        const int drawn = hand.size() == kMaxTiles ? model_.tiles().back() : -1;
        field_->setText(drawn < 0 ? toText(hand.text()) : fillIn(u"%1 %2"_s, hand.without(drawn).text(), drawn));
        lastChangeWasTyped_ = false;
    }
    undo_->setEnabled(model_.canUndo());
    rack_->setTiles(model_.tiles());
    refreshPad();
    filterBy(-1);
    if (hand.size() == kMaxTiles && hand.fits(model_.options()) && !groupings(hand, model_.options()).empty())
        rack_->celebrate();
}

void ExplorePage::refreshPad() {
    const Hand hand = model_.hand();
    const Options options = model_.options();
    const Outlook seen = hand.awaitsDraw() && hand.fits(options) ? outlook(hand, options) : Outlook();
    for (int digit = 0; digit < kDigits; ++digit) {
        const auto helpful = seen.isReady() ? TileButton::Mark::Lit : TileButton::Mark::Hinted;
        const QString refusal = model_.refusalToAdd(digit);
        TileButton& tile = pad_->tile(digit);
        tile.setLook(seen.helpful.contains(digit) ? helpful : TileButton::Mark::None,
                     options.allows(digit) ? tr("%n left", nullptr, hand.copiesLeft(digit)) : tr("not used"),
                     !refusal.isEmpty());
        tile.setToolTip(seen.helpful.contains(digit) ? (seen.isReady() ? tr("Wins") : tr("Brings the hand closer"))
                                                     : refusal);
    }
    showMessage(hand.size() == kMaxTiles ? tr("Click a tile in the rack to take it back")
                                         : tr("Click a tile to add it"),
                false);
}

void ExplorePage::filterBy(int wait) {
    chosenWait_ = wait;
    verdict_->showHand(model_.hand(), model_.options(), wait);
    answers_->refresh(wait);
    rack_->showGroups(std::nullopt);
}

void ExplorePage::showMessage(const QString& text, bool isError) {
    message_->setText(text);
    message_->setAccessibleName(text);
    setTone(*message_, isError ? Tone::Danger : Tone::Muted);
    if (isError)
        announce(*message_);
}

} // namespace tablemate::ui
