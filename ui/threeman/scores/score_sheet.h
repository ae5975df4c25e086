#pragma once

#include "ui/threeman/playhead.h"
#include "ui/widgets/table_list.h"

namespace tablemate::ui {

/// Running totals, newest first: a row for each roll, and for anything else that gave points.
class ScoreSheet : public TableList {
    Q_OBJECT

public:
    explicit ScoreSheet(const Playhead& playhead);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
};

} // namespace tablemate::ui
