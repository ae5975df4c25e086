#include "ui/majan/play/play_page.h"

#include "ui/majan/lists/advice_list.h"
#include "ui/majan/play/review_strip.h"
#include "ui/majan/play/turn_list.h"
#include "ui/majan/tiles/rack.h"
#include "ui/majan/tiles/tile_pad.h"
#include "ui/majan/tiles/tile_strip.h"
#include "ui/majan/wording.h"
#include "ui/platform/key_places.h"
#include "ui/style/fitted_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace tablemate::ui {

using namespace majan;

PlayPage::PlayPage(Settings& settings, Options options, QAction* undo)
    : MaJanPage(tr("Play")), options_(options), model_(settings, options), rack_(new Rack(settings, Qt::AlignLeft)) {
    felt_ = new Card(row({{rack_, 1}, makeControls(undo)}, kGap), 0, &Colors::felt);
    felt_->layout()->setContentsMargins(16, 4, 16, 4);
    setLayout(column({felt_, {row({{makeStatus(), 34}, {makeTurns(), 66}}, kGap), 1}}, kGap));

    connect(rack_, &Rack::slotClicked, this, &PlayPage::draw);
    connect(rack_, &Rack::tileClicked, this, &PlayPage::discard);
    connect(&model_, &DealModel::changed, this, [this] {
        if (const Options needed = model_.deal().start().options; needed != options_)
            Q_EMIT optionsNeeded(needed);
        refresh();
        Q_EMIT undoStateChanged();
    });
    refresh();
}

QLayout* PlayPage::makeControls(QAction* undo) {
    QLabel* label = makeLabel(tr("Deal"));
    setInk(*label, kIvory);
    number_ = makeField(tr("Deal number"), "dealNumber");
    whenScaled(this, [this] { number_->setFont(notationFont(TextRole::Body)); });
    number_->setPlaceholderText(tr("your own hand"));
    number_->setToolTip(tr("A friend who enters this number plays the same hand and the same wall"));
    number_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Queued, or the same Enter would go on to the page and draw a tile.
    connect(number_, &QLineEdit::returnPressed, this, &PlayPage::openNumber, Qt::QueuedConnection);
    QPushButton* deal = makeButton(tr("New deal"), "newDeal", this, [this] { model_.startRandom(options_); });
    deal->setToolTip(tr("N"));
    QPushButton* study = makeButton(tr("Explore it"), "exploreDeal", this, &PlayPage::explore);
    return column(
        {Stretch(), row({label, {number_, 1}}), row({deal, study, buttonFor(undo, "undoPlay")}, 4), Stretch()}, 6);
}

QLayout* PlayPage::makeStatus() {
    status_ = new FitLabel("playStatus", 0.58, QFont::Bold, kAlignLeft);
    detail_ = new FitLabel("playDetail", 0.21, QFont::Normal, Qt::AlignLeft | Qt::AlignTop);
    auto* status = new Card(column({{status_, 40}, {detail_, 60}}, 0));
    status->layout()->setContentsMargins(14, 8, 14, 6);
    wallTitle_ = new FitLabel("wallTitle", 0.62, QFont::Normal, kAlignLeft);
    setScaledHeight(*wallTitle_, 24);
    setTone(*wallTitle_, Tone::Muted);
    wall_ = new TilePad("wall");
    for (TileButton* button : wall_->findChildren<TileButton*>())
        button->setEnabled(false);
    river_ = new TileStrip(tr("Discarded"), "river");
    auto* wall = new Card(column({wallTitle_, {wall_, 1}, river_}, 4));
    for (Card* card : {status, wall})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return column({{status, 31}, {wall, 69}}, kGap);
}

QWidget* PlayPage::makeTurns() {
    review_ = new ReviewStrip;
    tabs_ = makeTabBar(tr("Turns or advice"), "playTabs", {tr("Your turns"), tr("Advice")}, TextRole::Emphasis);
    tabs_->setTabToolTip(AdviceTab, tr("The odds of every discard (A)"));
    again_ = makeButton(tr("Play it again"), "playAgain", this, [this] { model_.start(model_.deal().restarted()); });
    turns_ = new TurnList;
    advice_ = new AdviceList("advice", AdviceList::Use::ToFollow);
    auto* lists = new QStackedWidget;
    lists->addWidget(turns_);
    lists->addWidget(advice_);
    connect(tabs_, &QTabBar::currentChanged, lists, &QStackedWidget::setCurrentIndex);
    connect(advice_, &AdviceList::chosen, this, [this](int, int tile) { discard(tile); });
    auto* card = new Card(column({review_, row({tabs_, Stretch(), again_}), {lists, 1}}, 6));
    card->layout()->setContentsMargins(10, 4, 10, 10);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return card;
}

void PlayPage::resizeEvent(QResizeEvent*) {
    felt_->setFixedHeight(Rack::feltHeight(height()));
}

void PlayPage::showEvent(QShowEvent*) {
    followOptions();
}

void PlayPage::setOptions(Options options) {
    options_ = options;
    // Options that are changed on another page, and changed back, cost no deal.
    if (isVisible())
        followOptions();
}

void PlayPage::followOptions() {
    if (model_.deal().start().options == options_)
        return;
    model_.startRandom(options_);
    tell(tr("The options have changed, so this is a new deal. Undo brings the last one back."), Tone::Accent);
}

void PlayPage::playFrom(const Position& position) {
    if (position.hand.size() > 0)
        model_.startFrom(position);
    else if (model_.deal().draws() > 0 || model_.deal().start().options != options_)
        model_.startRandom(options_);
}

void PlayPage::openNumber() {
    bool isNumber = false;
    const int number = number_->text().normalized(QString::NormalizationForm_KC).remove(u'#').toInt(&isNumber);
    if (!isNumber || number < 1 || number > Deal::kHighestNumber) {
        tell(fillIn(tr("%1 is no deal. Deals are numbered from 1 to %2."), inQuotes(number_->text()),
                    Deal::kHighestNumber),
             Tone::Danger);
        return;
    }
    const Options before = options_;
    model_.start(Deal::numbered(number));
    setFocus();
    if (options_ != before)
        tell(tr("This deal has its own options, which are now set above."), Tone::Accent);
}

void PlayPage::explore() {
    const Deal& deal = model_.deal();
    Q_EMIT exploreRequested({model_.tiles(), deal.start().seen.tiles(), deal.discards()});
}

bool PlayPage::handleKey(const QKeyEvent& key) {
    const int code = keyOf(key);
    if (const std::optional<std::vector<int>> tiles = keys_.take(key, model_.deal().start().options)) {
        if (!tiles->empty())
            discard(tiles->back());
        else
            keys_.prompt().isEmpty() ? refreshStatus() : tell(keys_.prompt(), Tone::Accent);
        return true;
    }
    if ((code == Qt::Key_Space || code == Qt::Key_Return || code == Qt::Key_Enter) && !focusIsOnControl())
        draw();
    else if (code == Qt::Key_A)
        tabs_->setCurrentIndex(tabs_->currentIndex() == TurnsTab && !model_.deal().isOver() ? AdviceTab : TurnsTab);
    else if (code == Qt::Key_N)
        model_.startRandom(options_);
    else if (code == Qt::Key_Backspace)
        model_.undo();
    else
        return false;
    return true;
}

void PlayPage::draw() {
    if (model_.deal().canDraw())
        model_.draw();
    else
        tell(model_.deal().isOver() ? tr("This deal is over. Press N for a new one.") : tr("Discard a tile first."),
             Tone::Danger);
}

void PlayPage::discard(int tile) {
    const Deal& deal = model_.deal();
    if (deal.isOver())
        tell(tr("This deal is over. Press N for a new one."), Tone::Danger);
    else if (deal.canDraw())
        tell(tr("Draw first: click the ? or press Space."), Tone::Danger);
    else if (deal.position().hand.count(tile) == 0)
        tell(fillIn(tr("You hold no %1."), tileText({tile})), Tone::Danger);
    else
        model_.discard(tile);
}

void PlayPage::refresh() {
    keys_.clear();
    const Deal& deal = model_.deal();
    const Position& position = deal.position();
    number_->setText(deal.number() > 0 ? toText(deal.number()) : QString());
    rack_->setClickHints(tr("Click to discard it"), tr("Draw a tile (Space)"));
    rack_->setTiles(model_.tiles(), deal.start().hand.size() + 1);
    if (deal.isWon()) {
        rack_->showGroups(groupings(position.hand, position.options).front());
        rack_->celebrate();
    }
    wallTitle_->setText(
        fillIn(tr("%n left in the wall, from %1", nullptr, position.wall().size()), wallName(position.options)));
    wall_->setOptions(position.options);
    for (const int tile : position.options.kinds()) {
        const int left = position.wall().count(tile);
        wall_->tile(tile).setLook(TileButton::Mark::None, tr("%n left", nullptr, left), left == 0);
    }
    river_->setTiles(deal.discards());
    turns_->showTurns(deal, model_.review());
    review_->showReview(deal, model_.review());
    review_->setVisible(deal.isOver());
    again_->setVisible(deal.isOver());
    refreshAdvice();
    refreshStatus();
}

void PlayPage::refreshAdvice() {
    const Deal& deal = model_.deal();
    const bool hadFocus = advice_->hasFocus();
    // It is asked for anew at each step.
    tabs_->setCurrentIndex(TurnsTab);
    tabs_->setTabEnabled(AdviceTab, !deal.isOver());
    if (hadFocus)
        setFocus();
    advice_->showDiscards(deal.canDiscard() ? model_.review().turns.back().discards : std::vector<Advice>(),
                          Hand::of(deal.discards()).kinds());
    if (!deal.canDraw())
        return;
    const Outlook ahead = outlook(deal.position());
    if (ahead.distance >= kUsualDraws) {
        advice_->setPlaceholder(
            fillIn(tr("The hand is %n swap(s) from ready.\n%1 of the unseen tiles would bring it closer.", nullptr,
                      ahead.distance),
                   deal.position().wall().count(ahead.helpful)));
        return;
    }
    const QString standing = ahead.isReady() ? fillIn(tr("The hand wins on %1."), tileChoice(ahead.helpful))
                                             : tr("No draw can finish the hand yet.");
    advice_->setPlaceholder(fillIn(tr("%1\nIts chance to finish within %n draw(s) is %2.", nullptr, kUsualDraws),
                                   standing, percentText(chanceOf(deal.position(), {kUsualDraws}))));
}

void PlayPage::refreshStatus() {
    const Deal& deal = model_.deal();
    if (deal.isWon()) {
        status_->setText(tr("You win in %n draw(s)!", nullptr, deal.draws()));
        const Position ready = deal.positionBefore(deal.draws() - 1);
        tell(fillIn(tr("It waited on %1 (%2)."), tileChoice(outlook(ready).waits()),
                    coreText(ready.hand, ready.options)),
             Tone::Muted);
    } else if (deal.isOver()) {
        status_->setText(tr("The wall has run out"));
        tell(tr("Play it again, or take a new deal."), Tone::Muted);
    } else if (deal.canDiscard()) {
        status_->setText(tr("Discard a tile"));
        tell(fillIn(options_.isFull() ? tr("You drew %1. Click a tile in the rack, or type it, as in 5p.")
                                      : tr("You drew %1. Click a tile in the rack, or type its digit."),
                    tileName(deal.drawAt(deal.draws() - 1))),
             Tone::Muted);
    } else {
        status_->setText(tr("Draw a tile"));
        tell(tr("Click the ? or press Space. Finish four sets and a pair in as few draws as you can."), Tone::Muted);
        if (deal.draws() > 0)
            tell(fillIn(tr("%1. Click the ? or press Space."), gradeText(model_.review().turns.back())), Tone::Muted);
    }
}

void PlayPage::tell(const QString& text, Tone tone) {
    detail_->setText(text);
    setTone(*detail_, tone);
    detail_->setAccessibleName(asSentence(status_->text()) + u' ' + text);
    announce(*detail_, detail_->accessibleName());
}

} // namespace tablemate::ui
