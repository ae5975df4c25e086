#include "ui/majan/play/play_page.h"

#include "engine/majan/par.h"
#include "ui/majan/lists/advice_list.h"
#include "ui/majan/play/status_card.h"
#include "ui/majan/play/turn_list.h"
#include "ui/majan/play/wall_strip.h"
#include "ui/majan/tiles/rack.h"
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
    : MaJanPage(tr("Play")), model_(settings, options), rack_(new Rack(settings, Qt::AlignLeft)), wall_(new WallStrip),
      status_(new StatusCard) {
    felt_ = new Card(row({{rack_, 1}, makeControls(undo)}, kGap), 0, &Colors::felt);
    felt_->layout()->setContentsMargins(16, 4, 16, 4);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({column({felt_, wall_}, 4), {row({{status_, 34}, {makeTurns(), 66}}, kGap), 1}}, kGap));

    connect(rack_, &Rack::slotClicked, this, &PlayPage::draw);
    connect(rack_, &Rack::tileClicked, this, &PlayPage::discard);
    connect(status_, &StatusCard::drawClicked, this, &PlayPage::draw);
    connect(status_, &StatusCard::winCalled, this, &PlayPage::call);
    connect(&grader_, &Grader::graded, this, &PlayPage::refreshGrades);
    connect(&model_, &DealModel::changed, this, [this] {
        refresh();
        Q_EMIT dealChanged();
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
    QPushButton* deal = makeButton(tr("New deal"), "newDeal", this, [this] { dealAnew(options()); });
    deal->setToolTip(tr("N"));
    QPushButton* study = makeButton(tr("Explore it"), "exploreDeal", this, &PlayPage::explore);
    return column(
        {Stretch(), row({label, {number_, 1}}), row({deal, study, buttonFor(undo, "undoPlay")}, 4), Stretch()}, 6);
}

QWidget* PlayPage::makeTurns() {
    tabs_ = makeTabBar(tr("Turns or advice"), "playTabs", {tr("Your turns"), tr("Advice")}, TextRole::Emphasis);
    tabs_->setTabToolTip(AdviceTab, tr("The odds of every discard (A)"));
    again_ = makeButton(tr("Play it again"), "playAgain", this, [this] { model_.start(model_.deal().restarted()); });
    turns_ = new TurnList;
    advice_ = new AdviceList("advice");
    auto* lists = new QStackedWidget;
    lists->addWidget(turns_);
    lists->addWidget(advice_);
    connect(tabs_, &QTabBar::currentChanged, lists, &QStackedWidget::setCurrentIndex);
    connect(advice_, &AdviceList::chosen, this, [this](int, int tile) { discard(tile); });
    connect(advice_, &RowList::clicked, this, [this] { discard(advice_->selectedDiscard().value_or(0)); });
    auto* card = new Card(column({row({tabs_, Stretch(), again_}), {lists, 1}}, 6));
    card->layout()->setContentsMargins(10, 4, 10, 10);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return card;
}

void PlayPage::resizeEvent(QResizeEvent*) {
    felt_->setFixedHeight(Rack::feltHeight(height()));
}

void PlayPage::changeOptions(Options options) {
    dealAnew(options);
    status_->tell(tr("The options have changed, so this is a new deal. Undo brings the last one back."), Tone::Accent);
}

void PlayPage::suggest(Options options) {
    if (options != this->options() && (model_.deal().draws() == 0 || model_.deal().isOver()))
        dealAnew(options);
}

void PlayPage::playFrom(const Position& position) {
    if (position.hand.size() > 0)
        model_.startFrom(position);
    else if (model_.deal().draws() > 0 || options() != position.options)
        dealAnew(position.options);
}

void PlayPage::openNumber() {
    bool isNumber = false;
    const int number = number_->text().normalized(QString::NormalizationForm_KC).remove(u'#').toInt(&isNumber);
    if (!isNumber || number < 1 || number > Deal::kHighestNumber) {
        status_->tell(fillIn(tr("%1 is no deal. Deals are numbered from 1 to %2."), inQuotes(number_->text()),
                             Deal::kHighestNumber),
                      Tone::Danger);
        return;
    }
    const Options before = options();
    model_.start(Deal::numbered(number));
    setFocus();
    if (options() != before)
        status_->tell(tr("This deal has its own options, which are now set above."), Tone::Accent);
}

void PlayPage::explore() {
    const Deal& deal = model_.deal();
    Q_EMIT exploreRequested({deal.hand().tiles(), deal.start().seen.tiles(), deal.hand().discards()});
}

bool PlayPage::handleKey(const QKeyEvent& key) {
    const int code = keyOf(key);
    if (const std::optional<std::vector<int>> tiles = keys_.take(key, options())) {
        if (!tiles->empty())
            discard(tiles->back());
        else if (keys_.prompt().isEmpty())
            refreshGrades();
        else
            status_->tell(keys_.prompt(), Tone::Accent);
        return true;
    }
    if ((code == Qt::Key_Space || code == Qt::Key_Return || code == Qt::Key_Enter) && !focusIsOnControl())
        draw();
    else if (code == Qt::Key_A)
        tabs_->setCurrentIndex(tabs_->currentIndex() == TurnsTab && !model_.deal().isOver() ? AdviceTab : TurnsTab);
    else if (code == Qt::Key_N)
        dealAnew(options());
    else if (code == Qt::Key_W)
        call();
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
        status_->tell(model_.deal().isOver() ? tr("This deal is over. Press N for a new one.")
                                             : tr("Discard a tile first."),
                      Tone::Danger);
}

bool PlayPage::confirmDrawn() {
    if (model_.deal().isOver())
        status_->tell(tr("This deal is over. Press N for a new one."), Tone::Danger);
    else if (model_.deal().canDraw())
        status_->tell(tr("Draw first: click the ? or press Space."), Tone::Danger);
    return model_.deal().canDiscard();
}

void PlayPage::discard(int tile) {
    if (!confirmDrawn())
        return;
    if (model_.deal().position().hand.count(tile) == 0)
        status_->tell(fillIn(tr("You hold no %1."), tileText({tile})), Tone::Danger);
    else
        model_.discard(tile);
}

void PlayPage::call() {
    if (confirmDrawn() && !model_.deal().hasCalled())
        model_.call();
}

void PlayPage::refresh() {
    keys_.clear();
    const Deal& deal = model_.deal();
    const Position& position = deal.position();
    number_->setText(deal.number() > 0 ? toText(deal.number()) : QString());
    rack_->setClickHints(tr("Click to discard it"), tr("Draw a tile (Space)"));
    rack_->setTiles(deal.hand().tiles(), deal.start().hand.size() + 1);
    if (deal.isWon() || deal.hasCalled())
        rack_->showGroups(GroupedHand::nearest(position.hand, position.options));
    if (deal.isWon())
        rack_->celebrate();
    wall_->showWall(position);
    again_->setVisible(deal.isOver());
    // The advice is asked for anew at each step.
    if (advice_->hasFocus())
        setFocus();
    tabs_->setCurrentIndex(TurnsTab);
    tabs_->setTabEnabled(AdviceTab, !deal.isOver());

    atBest_.reset();
    atBestJob_.cancel();
    if (deal.isOver()) {
        const auto play = [start = deal.restarted()](const LatestJob::IsCancelled& isCancelled) {
            try {
                return playedByAdvice(start, isCancelled);
            } catch (const Cancelled&) {
                return start;
            }
        };
        atBestJob_.start(play, [this](const Deal& played) {
            atBest_ = played;
            refreshGrades();
        });
    }
    grader_.follow(deal.hand().turns());
    refreshGrades();
}

void PlayPage::refreshGrades() {
    const Deal& deal = model_.deal();
    turns_->showTurns(deal, grader_);
    status_->showDeal(deal, model_.par(), grader_, atBest_);
    const bool isToDiscard = deal.canDiscard() && !deal.isFinished();
    advice_->showDiscards(deal.position(),
                          isToDiscard ? grader_.discardsOf(deal.hand().turns().back()) : std::vector<Advice>(),
                          Hand::of(deal.hand().discards()).kinds());
    if (deal.isFinished())
        advice_->setPlaceholder(tr("The hand is finished. Call the win!"));
    else
        advice_->setPlaceholder(isToDiscard ? tr("Working out the odds…") : tr("Draw a tile first."));
}

} // namespace tablemate::ui
