#pragma once

#include "engine/threeman/state.h"
#include "ui/threeman/scores/points_query.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The card above the log while that explains someone's points, with the quickest ways to put them right.
class ExplanationCard : public Card {
    Q_OBJECT

public:
    explicit ExplanationCard(bool editable);

    /// `newRolls` have come since the question was asked. `isLive` if the state is the game's latest.
    void showQuery(const PointsQuery& query, threeman::Points total, const threeman::State& state, int newRolls,
                   bool isLive);

Q_SIGNALS:
    void entryRequested(const tablemate::threeman::Action& action);
    void menuRequested(threeman::PlayerId player, QPoint screenPosition);
    void closeRequested();

private:
    FitLabel* title_;
    QPushButton* showAll_;
    QPushButton* hasDice_;
    QPushButton* plus_;
    QPushButton* minus_;
    threeman::PlayerId player_ = threeman::kNobody;
};

} // namespace tablemate::ui
