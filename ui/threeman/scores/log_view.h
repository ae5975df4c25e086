#pragma once

#include "ui/threeman/scores/log_model.h"
#include "ui/widgets/row_list.h"

class QPushButton;

namespace tablemate::ui {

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
    int menuWidth_; ///< Of the dots at the end of a row, which open its menu.
    bool large_ = false;
    qreal scale_ = 1; ///< Of a row, which is drawn as a picture.
    QPushButton* latest_;
    LogModel model_;
};

} // namespace tablemate::ui
