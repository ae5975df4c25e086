#include "ui/majan/browse/browse_page.h"

#include "ui/majan/browse/hand_table.h"
#include "ui/majan/browse/histogram.h"
#include "ui/majan/browse/query_form.h"

#include <QHeaderView>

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
    connect(table_, &HandTable::handChosen, this,
            [this](const Hand& hand) { Q_EMIT exploreRequested({hand.tiles()}); });
    setOptions(options);
}

void BrowsePage::setOptions(Options options) {
    form_->setOneSuitNoteShown(options.isFull());
    options_ = options.isFull() ? Options{TileSet::OneToNine, true} : options;
    const int mostWaits = kDigits - options.lowest();
    histogram_->setMostWaits(mostWaits);
    chooseWaitCount(waitCount_ > mostWaits ? -1 : waitCount_);
}

void BrowsePage::continueFrom(const MaJanPage& former) {
    const auto& browse = static_cast<const BrowsePage&>(former);
    form_->continueFrom(*browse.form_);
    chooseWaitCount(browse.waitCount_);
}

void BrowsePage::chooseWaitCount(int waits) {
    waitCount_ = waits;
    search();
}

void BrowsePage::search() {
    std::optional<Query> query = form_->query(options_);
    if (!query) {
        count_->setText(tr("The search cannot be read"));
        histogram_->showCounts({}, -1);
        table_->showMatches({});
        searching_.cancel();
        return;
    }
    query->waitCount = waitCount_ < 0 ? Range() : Range{waitCount_, waitCount_};
    query->order = static_cast<Query::Order>(table_->horizontalHeader()->sortIndicatorSection());
    query->descending = table_->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    const auto work = [this, size = form_->handSize(), options = options_, asked = *query](const auto&) {
        if (size != catalogue_.size || options != catalogue_.options)
            catalogue_ = {size, options, catalogue(size, options)};
        return majan::search(catalogue_.hands, asked);
    };
    searching_.start(work, std::bind_front(&BrowsePage::showMatches, this));
}

void BrowsePage::showMatches(Matches matches) {
    const auto count = static_cast<int>(matches.listings.size());
    count_->setText(count == 0 ? tr("No hand matches") : tr("%Ln hand(s)", nullptr, count));
    count_->setAccessibleName(count_->text());
    announce(*count_, count_->accessibleName());
    histogram_->showCounts(matches.histogram, waitCount_);
    table_->showMatches(std::move(matches.listings));
}

} // namespace tablemate::ui
