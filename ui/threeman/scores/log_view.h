#pragma once

#include "ui/threeman/scores/points_query.h"
#include "ui/threeman/scores/step_list_model.h"
#include "ui/widgets/row_list.h"

class QPushButton;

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
    mutable std::vector<threeman::Points> totals_; ///< The index is a row. They are added when asked for.
};

/// The log: a row for each step, newest first, with the reason for every point.
class LogView : public RowList {
    Q_OBJECT

public:
    LogView(const Playhead& playhead, bool hasMenus);

    const LogModel& steps() const { return model_; }
    void explain(const PointsQuery& query);
    void refresh();
    /// Five rows fill it.
    void setLarge(bool large);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fitRows();
    void offerLatest(bool isScrolledBack);
    void paintPicture(QPainter& painter, QRectF& area, const threeman::Record& record) const;

    const Playhead& playhead_;
    int menuWidth_; ///< The width of the dots that open a row's menu.
    bool large_ = false;
    qreal scale_ = 1; ///< A row is drawn as a picture, at this scale.
    QPushButton* latest_;
    LogModel model_;
};

} // namespace tablemate::ui
