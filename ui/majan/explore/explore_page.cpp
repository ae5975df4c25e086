#include "ui/majan/explore/explore_page.h"

#include "engine/majan/shuffle.h"
#include "ui/majan/explore/answer_panel.h"
#include "ui/majan/explore/gallery.h"
#include "ui/majan/explore/odds_strip.h"
#include "ui/majan/explore/pad_card.h"
#include "ui/majan/explore/verdict_card.h"
#include "ui/majan/lists/arrangement_list.h"
#include "ui/majan/tile_keys.h"
#include "ui/majan/tiles/rack.h"
#include "ui/platform/key_places.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QShortcut>

namespace tablemate::ui {

using namespace majan;

namespace {

/// Sorted, with a 14th tile apart as in the rack.
QString fieldText(HandTiles tiles) {
    const bool hasDrawn = tiles.size() == kMaxTiles;
    std::sort(tiles.held.begin(), tiles.held.end() - (hasDrawn ? 1 : 0));
    QString text = handText(tiles);
    return hasDrawn && !tiles.areReal() ? text.insert(std::ssize(tiles.held) - 1, u' ') : text;
}

/// The hand, and whether that leaves out what was typed last: digits with no suit yet, or a suit with no digits.
std::pair<HandTiles, bool> readWhileTyping(const QLineEdit& field) {
    try {
        return {readHand(field.text()), false};
    } catch (const InputError&) {
        static const QRegularExpression unfinished(uR"((?<=[mpsz\] ]|seen )\[?[0-9]+$|(?<=[0-9])[mpsz]$)"_s);
        const QString before = field.text().left(field.cursorPosition());
        const bool hasSuitsFirst = !before.isEmpty() && before.front().isLetter();
        const QRegularExpressionMatch last = unfinished.match(before);
        if (!field.hasFocus() || !last.hasMatch() || last.captured().back().isLetter() != hasSuitsFirst)
            throw;
        const HandTiles rest = readHand(field.text().remove(last.capturedStart(), last.capturedLength()));
        if (!rest.areReal())
            throw;
        return {rest, true};
    }
}

} // namespace

ExplorePage::ExplorePage(Settings& settings, Options options, QAction* undo)
    : MaJanPage(tr("Explore")), model_(settings, options), rack_(new Rack(settings, Qt::AlignLeft)),
      field_(makeField(tr("The hand as text"), "handField")),
      felt_(new Card(row({{rack_, 1}, makeControls(undo)}, kGap), 0, &Colors::felt)), pad_(new PadCard(model_)),
      verdict_(new VerdictCard(model_)), answers_(new AnswerPanel(model_, settings)),
      halves_(row({{column({{pad_, 59}, {verdict_, 41}}, kGap), 34}, {answers_, 66}}, kGap)),
      random_(std::random_device()()) {
    felt_->layout()->setContentsMargins(16, 4, 16, 4);
    for (QWidget* card : std::initializer_list<QWidget*>{pad_, verdict_, answers_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({felt_, {halves_, 1}}, kGap));

    connect(&model_, &HandModel::changed, this, &ExplorePage::refresh);
    connect(&model_, &HandModel::changed, this, &GameTab::undoStateChanged);
    connect(&answers_->oddsStrip(), &OddsStrip::drawsChanged, this, &ExplorePage::findOdds);
    connect(verdict_, &VerdictCard::drawClicked, this, [this](int tile) { model_.add(&HandTiles::held, tile); });
    connect(verdict_, &VerdictCard::waitClicked, this, [this](int wait) { filterBy(wait == chosenWait_ ? -1 : wait); });
    connect(rack_, &Rack::tileClicked, this, [this](int tile) {
        if (rackDiscards())
            model_.swap(-1, tile);
        else
            model_.remove(&HandTiles::held, tile);
    });
    connect(rack_, &Rack::slotClicked, this, &ExplorePage::requestPlay);
    connect(&answers_->arrangementList(), &ArrangementList::pointedAt, rack_, &Rack::showGroups);
    connect(field_, &QLineEdit::textEdited, this, &ExplorePage::readField);
    connect(field_, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(field_, &QLineEdit::editingFinished, this, [this] {
        lastChangeWasTyped_ = false;
        optionsBeforeTyping_.reset();
    });
    new QShortcut(QKeySequence::Paste, this, this, [this] {
        lastChangeWasTyped_ = false;
        optionsBeforeTyping_.reset();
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
        showGallery(this, [this](const std::vector<int>& tiles) { open({tiles}); });
    });
    QPushButton* clear = makeButton(tr("Clear"), "clear", this, [this] { model_.setTiles({}); });
    return column({Stretch(), field_, row({random, examples, buttonFor(undo, "undoHand"), clear}, 4), Stretch()}, 6);
}

void ExplorePage::resizeEvent(QResizeEvent*) {
    felt_->setFixedHeight(Rack::feltHeight(height()));
}

bool ExplorePage::handleKey(const QKeyEvent& key) {
    // Only the field can hold digits that wait for their suit, and brackets.
    const int suit = TileKeys::suitOfKey(key);
    if (suit != 0)
        typeInField(tileText({tileOf(suit, 1)}).right(1));
    else if (const int digit = digitOf(key); digit >= 0 && model_.options().isFull())
        typeInField(toText(digit));
    else if (key.text().size() == 1 && QStringView(u"([{").contains(key.text()))
        typeInField(key.text());
    else
        return pad_->handleKey(key);
    return true;
}

/// The text goes on after the hand's own tiles, or after the seen ones while those are being marked.
void ExplorePage::typeInField(const QString& text) {
    static const QRegularExpression elsewhere(u" ?(seen|discarded)|$"_s);
    field_->setText(fieldText(model_.tiles())); // What was typed before may be in another notation.
    field_->setFocus();
    field_->setCursorPosition(
        static_cast<int>(pad_->isMarking() ? field_->text().size() : field_->text().indexOf(elsewhere)));
    field_->insert(pad_->isMarking() ? u" seen "_s + text : text);
}

void ExplorePage::open(const HandTiles& tiles, Options chosen, bool amend) {
    Options needed = chosen;
    if (tiles.areReal())
        needed = {TileSet::Full};
    else if (tiles.hasZero())
        needed.set = TileSet::ZeroToNine;
    if (needed != model_.options())
        Q_EMIT optionsNeeded(needed);
    model_.setTiles(tiles.in(needed.set), amend);
    if (needed != chosen)
        pad_->tell(needed.isFull() ? tr("A suit means real tiles: Full mahjong is on.")
                                   : tr("This hand has a 0: Digits 0–9 is on."),
                   Tone::Accent);
}

bool ExplorePage::rackDiscards() const {
    const Position position = model_.position();
    return model_.tiles().size() == kMaxTiles && model_.hasAnswer() && !isFinished(position.hand, position.options);
}

void ExplorePage::requestPlay() {
    const Position position = model_.position();
    if (position.hand.size() == 0 || (model_.hasAnswer() && position.hand.awaitsDraw() && position.wall().size() > 0))
        Q_EMIT playRequested(position);
    else if (!model_.fits())
        pad_->tell(tr("This hand is of other tiles."), Tone::Danger);
    else if (position.hand.awaitsDraw())
        pad_->tell(tr("No tile is left to draw."), Tone::Danger);
    else
        pad_->tell(tr("To draw, a hand needs 1, 4, 7, 10 or 13 tiles."), Tone::Danger);
}

void ExplorePage::readField() {
    try {
        const auto [tiles, waitsForSuit] = readWhileTyping(*field_);
        const QScopedValueRollback isReading(readingField_, true);
        const HandTiles before = model_.tiles();
        optionsBeforeTyping_ = optionsBeforeTyping_.value_or(model_.options());
        open(tiles, *optionsBeforeTyping_, lastChangeWasTyped_);
        lastChangeWasTyped_ = lastChangeWasTyped_ || model_.tiles() != before;
        if (waitsForSuit)
            pad_->tell(tr("Go on: each run of digits needs its suit, m, p, s or z."), Tone::Accent);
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
        optionsBeforeTyping_.reset();
    }
    rack_->setClickHints(rackDiscards() ? tr("Click to discard it") : tr("Click to take it back"),
                         tr("Draw a tile, and play the hand out"));
    const HandTiles tiles = model_.tiles();
    rack_->setCalled(tiles.called);
    rack_->setTiles(tiles.held, kMaxTiles - 3 * static_cast<int>(tiles.called.size()));
    halves_->setStretch(0, model_.options().isFull() ? 40 : 34);
    filterBy(-1);
    findOdds();
    if (tiles.size() == kMaxTiles && model_.hasAnswer() && !rackDiscards())
        rack_->celebrate();
}

/// Short sums are done at once, and long ones off the UI thread.
void ExplorePage::findOdds() {
    oddsJob_.cancel();
    if (!model_.hasAnswer())
        return;
    const int draws = answers_->oddsStrip().draws();
    const Position position = model_.position();
    if (draws <= kUsualDraws) {
        findSwaps(oddsOf(position, {draws}), draws);
        return;
    }
    showOdds(std::nullopt);
    oddsJob_.start(
        [position, draws](const LatestJob::IsCancelled& isCancelled) { return oddsOf(position, {draws, isCancelled}); },
        [this, draws](const Odds& odds) { findSwaps(odds, draws); });
}

void ExplorePage::findSwaps(const Odds& odds, int draws) {
    const Position position = model_.position();
    const auto work = [odds, position, draws](const LatestJob::IsCancelled& isCancelled) {
        return withSwaps(odds, position, {draws, isCancelled});
    };
    const bool isLong = position.hand.awaitsDraw() && (position.options.isFull() || draws > kUsualDraws);
    showOdds(isLong ? odds : work({}));
    if (isLong)
        oddsJob_.start(work, std::bind_front(&ExplorePage::showOdds, this));
}

void ExplorePage::showOdds(const std::optional<Odds>& odds) {
    verdict_->showOdds(odds);
    answers_->showOdds(odds);
}

void ExplorePage::filterBy(int wait) {
    chosenWait_ = wait;
    verdict_->showHand(wait);
    answers_->showHand(wait);
    rack_->showGroups(std::nullopt);
}

} // namespace tablemate::ui
