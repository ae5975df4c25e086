#pragma once

#include "engine/scorekeeper/stats/tally.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace tablemate::ui {

/// A choice of the evenings that count.
class PeriodPicker : public QWidget {
    Q_OBJECT

public:
    explicit PeriodPicker(QDate today);

    threeman::GameSpan pick(threeman::GameSpan games, QDate today) const;

Q_SIGNALS:
    void changed();

private:
    QComboBox* period_;
    QDateEdit* from_;
    QDateEdit* to_;
};

} // namespace tablemate::ui
