#pragma once

#include "ui/common/row_list.h"
#include "ui/threeman/playhead.h"

#include <QAbstractListModel>

namespace tablemate::ui {

/// The steps up to the playhead, newest first; or only those that gave one player points.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Share {
        int step = 0;
        threeman::Points points = 0;
        threeman::Points total = 0;
    };

    explicit LogModel(const Playhead& playhead) : playhead_(playhead) {}

    /// kNobody shows every step.
    void refresh(threeman::PlayerId player);
    bool isFiltered() const { return player_ != threeman::kNobody; }
    Share at(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Playhead& playhead_;
    threeman::PlayerId player_ = threeman::kNobody;
    int steps_ = 0;
    std::vector<Share> shares_;
};

class LogView : public RowList {
    Q_OBJECT

public:
    LogView(const Playhead& playhead, bool hasMenus);

    void refresh(threeman::PlayerId player);
    int stepAt(int row) const { return model_.at(row).step; }

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Playhead& playhead_;
    int menuWidth_; ///< Of the dots at the end of a row, which open its menu.
    LogModel model_;
};

} // namespace tablemate::ui
