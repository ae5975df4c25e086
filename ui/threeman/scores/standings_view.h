#pragma once

#include "ui/threeman/scores/standings_model.h"
#include "ui/widgets/table_list.h"

namespace tablemate::ui {

/// The table of ranks, totals and causes.
class StandingsView : public TableList {
    Q_OBJECT

public:
    explicit StandingsView(const Playhead& playhead);

    /// Takes the height that its rows need, squeezing them to stay within `limit`.
    void fitHeight(int limit);
    /// A large table shows only ranks, names and totals.
    void setLarge(bool large);
    bool isLarge() const { return large_; }
    void hideUntilLanded(const threeman::Events& events) { model_.hideUntilLanded(events); }

Q_SIGNALS:
    void asked(const tablemate::ui::PointsQuery& query);
    void menuRequested(threeman::PlayerId player, QPoint screenPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCell(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintSlice(QPainter& painter, const QRectF& box, int column, const QColor& face) const;
    void paintName(QPainter& painter, QRectF cell, threeman::PlayerId player, const QString& text, qreal size,
                   const QColor& ink) const;
    void restoreCursor();
    void fitColumns();

    StandingsModel model_;
    int heightLimit_ = 300;
    bool large_ = false;
    bool isResetting_ = false; ///< A reset can bring or take the scroll bar, and must not start another.
    threeman::PlayerId cursorPlayer_ = threeman::kNobody;
    int cursorColumn_ = 0;
};

} // namespace tablemate::ui
