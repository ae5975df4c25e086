#pragma once

#include "engine/scorekeeper/reports/report.h"
#include "ui/threeman/playhead.h"
#include "ui/threeman/scores/points_query.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The card above the log while that explains someone's points: their sum by rule, the biggest rolls, and the
/// quickest ways to put them right.
class ExplanationCard : public Card {
    Q_OBJECT

public:
    explicit ExplanationCard(bool editable);

    void showQuery(const PointsQuery& query, const Playhead& playhead);

Q_SIGNALS:
    void reportRequested(const tablemate::threeman::Report& report);
    void menuRequested(threeman::PlayerId player, QPoint screenPosition);
    void closeRequested();

private:
    class BiggestRolls;

    void reportAndClose(const threeman::Report& report);

    FitLabel* title_;
    QLabel* sums_;
    BiggestRolls* biggest_;
    QPushButton* hasDice_;
    QPushButton* pickInstead_; ///< It takes the place of `hasDice_` while a pick is the last thing that happened.
    QPushButton* plus_;
    QPushButton* minus_;
    threeman::PlayerId player_ = threeman::kNobody;
};

} // namespace tablemate::ui
