#pragma once

#include "engine/scorekeeper/stats/evening.h"

#include <QWidget>

namespace tablemate::ui {

/// Who leads the evening, and a row with each person's wins.
class EveningView : public QWidget {
    Q_OBJECT

public:
    explicit EveningView(const threeman::Evening& evening);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const threeman::Evening& evening_;
};

} // namespace tablemate::ui
