#include "ui/majan/explore/explore_page.h"

#include "engine/majan/shuffle.h"
#include "ui/majan/explore/answer_panel.h"
#include "ui/majan/explore/gallery.h"
#include "ui/majan/explore/odds_strip.h"
#include "ui/majan/explore/pad_card.h"
#include "ui/majan/explore/verdict_card.h"
#include "ui/majan/lists/arrangement_list.h"
#include "ui/majan/tiles/rack.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>

namespace tablemate::ui {

using namespace majan;

namespace {

/// Sorted, with a 14th tile apart as in the rack.
QString fieldText(HandTiles tiles) {
    const bool hasDrawn = tiles.held.size() == kMaxTiles;
    std::sort(tiles.held.begin(), tiles.held.end() - (hasDrawn ? 1 : 0));
    QString text = handText(tiles);
    return hasDrawn ? text.insert(kFullHand, u' ') : text;
}

} // namespace

ExplorePage::ExplorePage(Settings& settings, Options options, QAction* undo)
    : MaJanPage(tr("Explore")), model_(settings, options), rack_(new Rack(settings, Qt::AlignLeft)),
      field_(makeField(tr("The hand as text"), "handField")),
      felt_(new Card(row({{rack_, 1}, makeControls(undo)}, kGap), 0, &Colors::felt)), pad_(new PadCard(model_)),
      verdict_(new VerdictCard(model_)), answers_(new AnswerPanel(model_, settings)), random_(std::random_device()()) {
    felt_->layout()->setContentsMargins(16, 4, 16, 4);
    for (QWidget* card : std::initializer_list<QWidget*>{pad_, verdict_, answers_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(
        column({felt_, {row({{column({{pad_, 59}, {verdict_, 41}}, kGap), 34}, {answers_, 66}}, kGap), 1}}, kGap));

    connect(&model_, &HandModel::changed, this, &ExplorePage::refresh);
    connect(&model_, &HandModel::changed, this, &GameTab::undoStateChanged);
    connect(&answers_->oddsStrip(), &OddsStrip::drawsChanged, this, &ExplorePage::findOdds);
    connect(verdict_, &VerdictCard::drawClicked, this, [this](int digit) { model_.add(&HandTiles::held, digit); });
    connect(verdict_, &VerdictCard::waitClicked, this, [this](int wait) { filterBy(wait == chosenWait_ ? -1 : wait); });
    connect(rack_, &Rack::tileClicked, this, [this](int digit) {
        if (rackDiscards())
            model_.swap(-1, digit);
        else
            model_.remove(&HandTiles::held, digit);
    });
    connect(rack_, &Rack::slotClicked, this, &ExplorePage::requestPlay);
    connect(&answers_->arrangementList(), &ArrangementList::pointedAt, rack_, &Rack::showGroups);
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

QLayout* ExplorePage::makeControls(QAction* undo) {
    whenScaled(this, [this] { field_->setFont(notationFont(TextRole::Body)); });
    field_->setPlaceholderText(tr("Type or paste a hand"));
    field_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* random = makeButton(tr("Random"), "randomReady", this, [this] {
        model_.setTiles({randomReadyHand(kFullHand, model_.options(), random_).tiles()});
    });
    random->setToolTip(tr("A random ready hand"));
    QPushButton* examples = makeButton(tr("Examples"), "examples", this, [this] {
        showGallery(this, [this](const std::vector<int>& tiles) { open({{tiles}}); });
    });
    QPushButton* clear = makeButton(tr("Clear"), "clear", this, [this] { model_.setTiles({}); });
    return column({Stretch(), field_, row({random, examples, buttonFor(undo, "undoHand"), clear}, 4), Stretch()}, 6);
}

void ExplorePage::resizeEvent(QResizeEvent*) {
    felt_->setFixedHeight(Rack::feltHeight(height()));
}

bool ExplorePage::handleKey(const QKeyEvent& key) {
    // Ignoring a suit or a bracket would answer another hand, so the typing goes on in the field.
    if (key.text().size() != 1 || !QStringView(u"mpMP([{").contains(key.text()))
        return pad_->handleKey(key);
    field_->setFocus();
    field_->end(false);
    field_->insert(key.text());
    return true;
}

void ExplorePage::open(const HandReading& reading, bool amend) {
    QStringList notes;
    Options needed = model_.options();
    needed.oneToNine = reading.namesSuit || (needed.oneToNine && !reading.tiles.hasZero());
    if (needed != model_.options()) {
        notes << (needed.oneToNine ? tr("A suit has no 0, so Tiles 1–9 is now on.")
                                   : tr("This hand has a 0, so Tiles 1–9 is now off."));
        Q_EMIT optionsNeeded(needed);
    }
    if (!reading.called.isEmpty())
        notes << fillIn(tr("Called, so set aside as seen: %1."), listOf(reading.called));
    model_.setTiles(reading.tiles, amend);
    if (!notes.isEmpty())
        pad_->tell(notes.join(u' '), Tone::Accent);
}

bool ExplorePage::rackDiscards() const {
    const Position position = model_.position();
    return position.hand.size() == kMaxTiles && model_.hasAnswer() && !isFinished(position.hand, position.options);
}

void ExplorePage::requestPlay() {
    const Position position = model_.position();
    if (position.hand.size() == 0 || (model_.hasAnswer() && position.hand.awaitsDraw() && position.wall().size() > 0))
        Q_EMIT playRequested(position);
    else if (!position.hand.fits(position.options))
        pad_->tell(tr("Tiles 1–9 have no 0."), Tone::Danger);
    else if (position.hand.awaitsDraw())
        pad_->tell(tr("No tile is left to draw."), Tone::Danger);
    else
        pad_->tell(tr("To draw, a hand needs 1, 4, 7, 10 or 13 tiles."), Tone::Danger);
}

void ExplorePage::readField() {
    try {
        const HandReading reading = readHand(field_->text());
        const QScopedValueRollback isReading(readingField_, true);
        const bool differs = reading.tiles != model_.tiles();
        open(reading, lastChangeWasTyped_);
        lastChangeWasTyped_ = lastChangeWasTyped_ || differs;
    } catch (const InputError& error) {
        oddsJob_.cancel();
        pad_->tell(tr("The text is not a hand yet."), Tone::Danger);
        verdict_->showError(error.message());
        answers_->showUnreadable();
    }
}

void ExplorePage::refresh() {
    if (!readingField_) {
        field_->setText(fieldText(model_.tiles()));
        field_->setCursorPosition(0);
        lastChangeWasTyped_ = false;
    }
    rack_->setClickHints(rackDiscards() ? tr("Click to discard it") : tr("Click to take it back"),
                         tr("Draw a tile, and play the hand out"));
    rack_->setTiles(model_.tiles().held);
    filterBy(-1);
    findOdds();
    if (model_.tiles().held.size() == kMaxTiles && model_.hasAnswer() && !rackDiscards())
        rack_->celebrate();
}

/// Short sums are done at once, and long ones off the UI thread.
void ExplorePage::findOdds() {
    oddsJob_.cancel();
    if (!model_.hasAnswer())
        return;
    const auto show = [this](const std::optional<Odds>& odds) {
        verdict_->showOdds(odds);
        answers_->showOdds(odds);
    };
    const int draws = answers_->oddsStrip().draws();
    const auto work = [position = model_.position(), draws](const LatestJob::IsCancelled& isCancelled) {
        return oddsOf(position, {draws, isCancelled});
    };
    show(draws <= kUsualDraws ? std::optional(work({})) : std::nullopt);
    if (draws > kUsualDraws)
        oddsJob_.start(work, show);
}

void ExplorePage::filterBy(int wait) {
    chosenWait_ = wait;
    verdict_->showHand(wait);
    answers_->showHand(wait);
    rack_->showGroups(std::nullopt);
}

} // namespace tablemate::ui
