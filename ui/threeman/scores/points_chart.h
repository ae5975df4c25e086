#pragma once

#include "ui/threeman/playhead.h"

#include <QWidget>

namespace tablemate::ui {

/// Points over time: a line for each player, with the name at its end. Pointing at a name picks out its line.
class PointsChart : public QWidget {
    Q_OBJECT

public:
    PointsChart(const Playhead& playhead, bool canEnlarge);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Line {
        threeman::PlayerId player;
        QPolygonF points;
        QRectF label;
    };

    void sample();
    void placeLabels(const QRectF& strip);
    static QTransform paintAxes(QPainter& painter, const QRectF& plot, const QRectF& range, const QFont& font);

    const Playhead& playhead_;
    std::vector<Line> lines_;
    threeman::PlayerId pointedAt_ = threeman::kNobody;
};

} // namespace tablemate::ui
