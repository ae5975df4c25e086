#include "ui/majan/explore/answer_panel.h"

#include <QTabBar>

namespace tablemate::ui {

using namespace majan;

namespace {

enum AnswerTab : std::uint8_t { Arrangements, Improvements };

} // namespace

AnswerPanel::AnswerPanel(HandModel& model)
    : model_(model), tabs_(makeTabBar(tr("Kind of answer"), "answerTabs", {{}, {}}, 15)),
      list_(new AnswerList("answers")),
      copyOne_(makeButton(tr("Copy"), "copyOne", this, [this] { list_->copy(list_->currentIndex().row()); })),
      copyAll_(makeButton(tr("Copy all"), "copyAll", this, [this] { list_->copy(); })),
      hint_(makeLabel({}, Tone::Muted)) {
    tabs_->setElideMode(Qt::ElideRight);
    setLayout(column({row({tabs_, Stretch(), hint_, copyOne_, copyAll_}, 6), {list_, 1}}, 6));
    layout()->setContentsMargins(10, 4, 10, 10);
    connect(tabs_, &QTabBar::currentChanged, this, &AnswerPanel::showTab);
    connect(list_, &AnswerList::adviceChosen, &model, &HandModel::follow);
    connect(list_, &AnswerList::copied, this, [this] {
        hint_->setText(tr("Copied"));
        hint_->show();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        copyOne_->setVisible(copyAll_->isVisible() && list_->selectionModel()->hasSelection());
        hint_->setVisible(!copyAll_->isVisible());
    });
}

void AnswerPanel::refresh(int wait) {
    const Hand hand = model_.hand();
    const Options options = model_.options();
    arrangements_.clear();
    advice_.clear();
    QString arrangementsTitle;
    QString adviceTitle;
    bool arrangementsFirst = false;
    if (hand.fits(options) && hand.awaitsDraw()) {
        arrangements_ = arrangements(hand, options);
        std::erase_if(arrangements_,
                      [wait](const Arrangement& each) { return wait >= 0 && !each.digits.contains(wait); });
        // By the lowest wait that finishes each, which leaves the exhausted ones last.
        std::ranges::stable_sort(arrangements_, {}, [hand](const Arrangement& each) {
            return std::countr_zero((each.digits - hand.heldInFull()).bits());
        });
        advice_ = improvingSwaps(hand, options);
        arrangementsFirst = outlook(hand, options).isReady();
        const int count = static_cast<int>(arrangements_.size());
        const auto exhausted =
            std::ranges::count_if(arrangements_, [hand](const Arrangement& each) { return !each.isLive(hand); });
        if (wait >= 0)
            arrangementsTitle = fillIn(tr("%n arrangement(s) for %1", nullptr, count), wait);
        else if (exhausted > 0)
            arrangementsTitle = fillIn(tr("%n arrangement(s), %1 exhausted", nullptr, count), exhausted);
        else
            arrangementsTitle = tr("%n winning arrangement(s)", nullptr, count);
        adviceTitle =
            arrangementsFirst ? tr("%n wider swap(s)", nullptr, static_cast<int>(advice_.size())) : tr("Best swaps");
    } else if (hand.fits(options) && hand.awaitsDiscard()) {
        arrangements_ = groupings(hand, options);
        advice_ = rankedDiscards(hand, options);
        arrangementsFirst = !arrangements_.empty();
        arrangementsTitle = tr("%n grouping(s)", nullptr, static_cast<int>(arrangements_.size()));
        adviceTitle = tr("Discards, best first");
    }
    list_->setPlaceholder(hand.size() == 0 ? tr("Every way that your hand can win will be listed here.\nClick tiles on "
                                                "the pad, type digits, or try Random.")
                                           : tr("No answer for this hand yet."));
    const QSignalBlocker quiet(tabs_);
    tabs_->setTabText(Arrangements, arrangementsTitle);
    tabs_->setTabText(Improvements, adviceTitle);
    tabs_->setTabVisible(Arrangements, !arrangements_.empty());
    tabs_->setTabVisible(Improvements, !advice_.empty());
    tabs_->setCurrentIndex(arrangementsFirst ? Arrangements : Improvements);
    tabs_->updateGeometry();
    tabs_->setVisible(!arrangements_.empty() || !advice_.empty());
    showTab();
}

void AnswerPanel::showNothing() {
    arrangements_.clear();
    advice_.clear();
    tabs_->hide();
    list_->setPlaceholder(tr("The answer will be back once the text can be read."));
    showTab();
}

void AnswerPanel::showTab() {
    const bool advising = tabs_->currentIndex() == Improvements;
    if (advising)
        list_->showAdvice(advice_);
    else
        list_->showArrangements(model_.hand(), arrangements_);
    copyOne_->hide();
    copyAll_->setVisible(!advising && !arrangements_.empty());
    hint_->setText(tr("Click one to make it"));
    hint_->setVisible(advising && !advice_.empty());
}

} // namespace tablemate::ui
