#pragma once

#include "engine/majan/search.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// Hands by number of waits. Each bar is a button.
class WaitHistogram : public QWidget {
    Q_OBJECT

public:
    WaitHistogram();

    void setMostWaits(int most);
    /// `chosen` is the number of waits being shown, or -1.
    void showCounts(const majan::Histogram& counts, int chosen);

Q_SIGNALS:
    void barClicked(int waits);

private:
    class Bar;

    std::vector<Bar*> bars_;
};

} // namespace tablemate::ui
