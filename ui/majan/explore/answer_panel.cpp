#include "ui/majan/explore/answer_panel.h"

#include "ui/majan/explore/building_panel.h"
#include "ui/majan/explore/odds_strip.h"
#include "ui/majan/explore/verdict.h"
#include "ui/majan/lists/advice_list.h"
#include "ui/majan/lists/arrangement_list.h"
#include "ui/majan/wording.h"

#include <QStackedWidget>
#include <QTabBar>

namespace tablemate::ui {

using namespace majan;

namespace {

enum AnswerTab : std::uint8_t { Arrangements, Improvements };

/// By the lowest wait that finishes each, which leaves the exhausted ones last.
std::vector<Arrangement> arrangementsFor(const Position& position) {
    std::vector<Arrangement> listed = arrangements(position.hand, position.options);
    std::ranges::stable_sort(listed, {}, [gone = position.gone()](const Arrangement& each) {
        return std::countr_zero((each.finishing - gone).bits());
    });
    return listed;
}

QString titleOf(const std::vector<Arrangement>& listed, const Position& position) {
    const int count = static_cast<int>(listed.size());
    if (position.hand.awaitsDiscard())
        return AnswerPanel::tr("%n grouping(s)", nullptr, count);
    const auto exhausted =
        std::ranges::count_if(listed, [&](const Arrangement& each) { return !each.isLive(position.gone()); });
    return exhausted > 0 ? fillIn(AnswerPanel::tr("%n arrangement(s), %1 with no tile left", nullptr, count), exhausted)
                         : AnswerPanel::tr("%n winning arrangement(s)", nullptr, count);
}

} // namespace

AnswerPanel::AnswerPanel(HandModel& model, Settings& settings)
    : model_(model), verdict_(new Verdict(model)), odds_(new OddsStrip(settings)),
      tabs_(makeTabBar(tr("Kind of answer"), "answerTabs", {{}, {}}, TextRole::Emphasis)),
      hint_(makeLabel({}, Tone::Muted)),
      copyOne_(makeButton(tr("Copy"), "copyOne", this,
                          [this] { arrangements_->copy(arrangements_->currentIndex().row()); })),
      copyAll_(makeButton(tr("Copy all"), "copyAll", this, [this] { arrangements_->copy(); })),
      discard_(
          makeButton({}, "makeDiscard", this, [this] { model_.swap(-1, advice_->selectedDiscard().value_or(0)); })),
      pages_(new QStackedWidget), arrangements_(new ArrangementList("answers")), advice_(new AdviceList("answers")),
      building_(new BuildingPanel(model)) {
    tabs_->setElideMode(Qt::ElideRight);
    for (QWidget* page : std::initializer_list<QWidget*>{arrangements_, advice_, building_})
        pages_->addWidget(page);
    setLayout(column(
        {row({{verdict_, 1}, odds_}), row({tabs_, Stretch(), hint_, discard_, copyOne_, copyAll_}, 6), {pages_, 1}},
        2));
    layout()->setContentsMargins(12, 6, 10, 8);
    ignoreSecondClicks(*discard_);
    connect(advice_, &AdviceList::discardSelected, this, &AnswerPanel::showTab);
    connect(tabs_, &QTabBar::currentChanged, this, &AnswerPanel::showTab);
    connect(advice_, &AdviceList::chosen, &model, &HandModel::swap);
    connect(arrangements_, &ArrangementList::copied, this, [this] {
        hint_->setText(tr("Copied"));
        hint_->show();
    });
    connect(arrangements_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AnswerPanel::showTab);
}

void AnswerPanel::showHand() {
    const Position position = model_.position();
    verdict_->showHand();
    odds_->setHand(position.options, static_cast<int>(model_.tiles().discarded.size()));
    if (!model_.hasAnswer()) {
        showPlaceholder(tr("This hand is of other tiles."));
        if (model_.isBuilding()) {
            building_->refresh();
            pages_->setCurrentWidget(building_);
        }
        return;
    }
    const bool awaitsDraw = position.hand.awaitsDraw();
    const std::vector<Arrangement> listed =
        awaitsDraw ? arrangementsFor(position) : groupings(position.hand, position.options);
    const bool isFinished = !awaitsDraw && !listed.empty();
    arrangements_->showArrangements(listed, position.gone());
    odds_->setVisible(!isFinished);
    const QSignalBlocker quiet(tabs_);
    // In this order, because setTabVisible() can make the bar forget that its sizes are out of date.
    tabs_->setTabVisible(Arrangements, !listed.empty());
    tabs_->setTabVisible(Improvements, !isFinished);
    tabs_->setTabText(Arrangements, titleOf(listed, position));
    tabs_->setTabText(Improvements, awaitsDraw ? tr("Best swaps") : tr("Discards, best first"));
    tabs_->setCurrentIndex(isFinished || (awaitsDraw && outlook(position).isReady()) ? Arrangements : Improvements);
    tabs_->show();
    showTab();
}

void AnswerPanel::showOdds(const std::optional<Odds>& odds) {
    verdict_->showOdds(odds);
    odds_->showOdds(odds);
    advice_->setPlaceholder(odds && odds->swaps ? tr("No swap improves this hand.") : tr("Working out the odds…"));
    if (odds && odds->swaps && !odds->swaps->empty())
        advice_->showSwaps(model_.position(), *odds->swaps, model_.discarded());
    else
        advice_->showDiscards(model_.position(), odds ? odds->discards : std::vector<Advice>(), model_.discarded());
    showTab();
}

void AnswerPanel::showError(const QString& message) {
    verdict_->showError(message);
    showPlaceholder(tr("The answer will be back once the text can be read."));
}

void AnswerPanel::showPlaceholder(const QString& text) {
    for (QWidget* part : std::initializer_list<QWidget*>{odds_, tabs_, hint_, discard_, copyOne_, copyAll_})
        part->hide();
    arrangements_->setPlaceholder(text);
    arrangements_->showRows({});
    pages_->setCurrentWidget(arrangements_);
}

void AnswerPanel::showTab() {
    const bool advising = tabs_->currentIndex() == Improvements;
    pages_->setCurrentIndex(tabs_->currentIndex());
    copyOne_->setVisible(!advising && arrangements_->selectionModel()->hasSelection());
    copyAll_->setVisible(!advising);
    hint_->setText(tr("Click one to make it"));
    const std::optional<int> discard = advising ? advice_->selectedDiscard() : std::nullopt;
    hint_->setVisible(advising && advice_->model()->rowCount() > 0 && !discard);
    discard_->setVisible(discard.has_value());
    discard_->setText(fillIn(tr("Discard %1"), tileName(discard.value_or(0))));
}

} // namespace tablemate::ui
