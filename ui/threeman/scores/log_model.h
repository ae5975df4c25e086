#pragma once

#include "ui/threeman/scores/points_query.h"
#include "ui/threeman/scores/step_list_model.h"

namespace tablemate::ui {

/// Every step, with a pick folded into the roll for points that followed it; or only the steps that answer a query.
class LogModel : public StepListModel {
    Q_OBJECT

public:
    using StepListModel::StepListModel;

    const PointsQuery& query() const { return query_; }
    /// Takes effect at the next refresh.
    void setQuery(PointsQuery query) { query_ = std::move(query); }
    /// The points being explained, from this row and all older ones.
    threeman::Points totalAt(int row) const;

    /// The picks that share the row of this step, oldest first.
    std::vector<int> picksOf(int step) const;
    QString titleAt(int row) const;

    QVariant cell(const QModelIndex& index, int role) const override;

protected:
    bool hasRow(int step) const override;
    void forget() override;

private:
    PointsQuery query_;
    mutable std::vector<threeman::Points> totals_; ///< By row, as far as they have been asked for.
};

} // namespace tablemate::ui
