#pragma once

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
    void entryRequested(const tablemate::threeman::Action& action);
    void menuRequested(threeman::PlayerId player, QPoint screenPosition);
    void closeRequested();

private:
    class BiggestRolls;

    FitLabel* title_;
    QLabel* sums_;
    BiggestRolls* biggest_;
    QPushButton* hasDice_;
    QPushButton* plus_;
    QPushButton* minus_;
    threeman::PlayerId player_ = threeman::kNobody;
};

} // namespace tablemate::ui
