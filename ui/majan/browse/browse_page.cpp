#include "ui/majan/browse/browse_page.h"

#include "ui/majan/browse/hand_table.h"
#include "ui/majan/browse/histogram.h"
#include "ui/majan/browse/query_form.h"

#include <QHeaderView>
#include <QtConcurrentRun>

namespace tablemate::ui {

using namespace majan;

BrowsePage::BrowsePage(Options options)
    : MaJanPage(tr("Browse")), form_(new QueryForm), count_(makeHeading(tr("Searching…"), TextRole::Heading)),
      histogram_(new WaitHistogram), table_(new HandTable) {
    count_->setObjectName("handCount"_L1);
    auto* summary = new Card(column(
        {row({count_, Stretch(), makeLabel(tr("By number of waits, on a log scale. Click a bar."), Tone::Muted)}),
         {histogram_, 1}},
        2));
    auto* list = new Card(column({table_}), 10);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(row({form_, {column({{summary, 28}, {list, 72}}, kGap), 1}}, kGap));

    connect(form_, &QueryForm::changed, this, &BrowsePage::search);
    connect(form_, &QueryForm::cleared, this, [this] { chooseWaitCount(-1); });
    connect(histogram_, &WaitHistogram::barClicked, this,
            [this](int waits) { chooseWaitCount(waits == waitCount_ ? -1 : waits); });
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &BrowsePage::search);
    connect(table_, &HandTable::handChosen, this, [this](Hand hand) { Q_EMIT exploreRequested({hand.tiles()}); });
    connect(&searching_, &QFutureWatcherBase::finished, this, &BrowsePage::showFound);
    setOptions(options);
}

void BrowsePage::setOptions(Options options) {
    options_ = options;
    const int mostWaits = kDigits - options.lowest();
    histogram_->setMostWaits(mostWaits);
    chooseWaitCount(waitCount_ > mostWaits ? -1 : waitCount_);
}

void BrowsePage::chooseWaitCount(int waits) {
    waitCount_ = waits;
    search();
}

void BrowsePage::search() {
    std::optional<Query> query = form_->query(options_);
    outdated_ = busy_;
    if (!query) {
        count_->setText(tr("The search cannot be read"));
        histogram_->showCounts({}, -1);
        table_->showMatches(nullptr);
    }
    if (!query || busy_)
        return;
    busy_ = true;
    query->waitCount = waitCount_ < 0 ? Range() : Range{waitCount_, waitCount_};
    query->order = static_cast<Query::Order>(table_->horizontalHeader()->sortIndicatorSection());
    query->descending = table_->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    Found found{form_->handSize(), options_};
    if (found.size == last_.size && found.options == last_.options)
        found.catalogue = last_.catalogue;
    searching_.setFuture(QtConcurrent::run([found, asked = *query]() mutable {
        if (!found.catalogue)
            found.catalogue = std::make_shared<std::vector<Listing>>(catalogue(found.size, found.options));
        found.matches = std::make_shared<Matches>(majan::search(*found.catalogue, asked));
        return found;
    }));
}

void BrowsePage::showFound() {
    last_ = searching_.result();
    busy_ = false;
    if (outdated_) {
        search();
        return;
    }
    const auto count = static_cast<int>(last_.matches->listings.size());
    count_->setText(count == 0 ? tr("No hand matches") : tr("%Ln hand(s)", nullptr, count));
    count_->setAccessibleName(count_->text());
    announce(*count_, count_->accessibleName());
    histogram_->showCounts(last_.matches->histogram, waitCount_);
    table_->showMatches(last_.matches);
}

} // namespace tablemate::ui
