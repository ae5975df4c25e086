#pragma once

#include "engine/majan/search.h"
#include "ui/majan/ma_jan_page.h"
#include "ui/widgets/latest_job.h"

class QLabel;

namespace tablemate::ui {

class HandTable;
class QueryForm;
class WaitHistogram;

/// The page that searches every hand of a size, off the UI thread.
class BrowsePage : public MaJanPage {
    Q_OBJECT

public:
    explicit BrowsePage(majan::Options options);

    void setOptions(majan::Options options) override;

private:
    struct Catalogue {
        int size = 0;
        majan::Options options;
        std::vector<majan::Listing> hands;
    };

    void chooseWaitCount(int waits);
    void search();
    void showMatches(majan::Matches matches);

    majan::Options options_;
    int waitCount_ = -1; ///< The chosen bar, if any.
    QueryForm* form_;
    QLabel* count_;
    WaitHistogram* histogram_;
    HandTable* table_;
    Catalogue catalogue_; ///< Only the search's thread uses it.
    LatestJob searching_;
};

} // namespace tablemate::ui
