#pragma once

#include "engine/majan/search.h"
#include "ui/majan/ma_jan_page.h"

#include <QFutureWatcher>

class QLabel;

namespace tablemate::ui {

class HandTable;
class QueryForm;
class WaitHistogram;

/// Searches every hand of a size. One search runs at a time, off the UI thread, and the latest query follows it.
class BrowsePage : public MaJanPage {
    Q_OBJECT

public:
    explicit BrowsePage(majan::Options options);

    void setOptions(majan::Options options) override;

private:
    struct Found {
        int size = 0;
        majan::Options options;
        std::shared_ptr<const std::vector<majan::Listing>> catalogue;
        std::shared_ptr<const majan::Matches> matches;
    };

    void chooseWaitCount(int waits);
    void search();
    void showFound();

    majan::Options options_;
    int waitCount_ = -1; ///< The chosen bar, if any.
    QueryForm* form_;
    QLabel* count_;
    WaitHistogram* histogram_;
    HandTable* table_;
    QFutureWatcher<Found> searching_;
    Found last_;
    bool busy_ = false;
    bool outdated_ = false;
};

} // namespace tablemate::ui
