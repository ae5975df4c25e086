#pragma once

#include "engine/base/settings.h"
#include "engine/scorekeeper/input/half_entry.h"
#include "engine/scorekeeper/show/step_script.h"
#include "ui/threeman/table/seat_layout.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tablemate::ui {

class Playhead;
class SeatButton;

/// The table seen from above: a ring of seats, the hat and the dice. The game has always moved on before an
/// animation starts, so showing anything new simply replaces it.
class TableView : public QWidget {
    Q_OBJECT

public:
    TableView();

    /// A table at which nothing has happened yet.
    void showState(const threeman::State& state);
    void showPosition(const Playhead& playhead, bool animate, const Settings& settings);
    void setHalfEntry(const threeman::HalfEntry& half);
    void setLargeSeats(bool large);
    /// Jumps to the end of the animation.
    void finish();

    bool isAnimating() const { return animation_.state() == QAbstractAnimation::Running; }
    int animationTime() const { return isAnimating() ? animation_.duration() : 0; }
    const threeman::Scene& scene() const { return scene_; }
    /// The position whose outcome can be seen, which is one back while the dice tumble.
    int toldPosition() const { return position_ - (scene_.isTumbling() ? 1 : 0); }

Q_SIGNALS:
    void frameShown();
    /// The dice have settled, points have landed or the animation has ended. Other views wait for this.
    void progressed();
    void seatClicked(threeman::PlayerId player);
    void seatMenuRequested(threeman::PlayerId player, QPoint screenPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Overlay;

    struct LastRoll {
        threeman::Dice dice{0, 0};
        threeman::PlayerId thrower = threeman::kNobody;
        int number = 0;
        bool forPoints = false;
    };

    void adopt(const threeman::State& state);
    void arrangeSeats();
    void showFrame(int time);
    void showSeats();
    const threeman::State& toldState() const { return scene_.isTumbling() ? before_ : state_; }
    bool showsPointsFelt() const;
    void paintFelt(QPainter& painter) const;
    void paintDice(QPainter& painter) const;
    void paintWaitingDice(QPainter& painter) const;
    void paintEmptyDice(QPainter& painter, QPointF centre, qreal side) const;
    void paintCaption(QPainter& painter) const;
    void paintPieces(QPainter& painter) const;
    void paintHits(QPainter& painter) const;
    using Place = QPointF (SeatButton::*)() const;
    QPointF placeOf(threeman::PlayerId player, Place place) const;
    QPointF along(const threeman::Travel& travel, Place place) const;

    threeman::State state_;
    threeman::State before_;
    int position_ = 0;
    LastRoll lastRoll_;
    threeman::HalfEntry half_;
    bool largeSeats_ = false;
    std::optional<threeman::StepScript> script_;
    threeman::Scene scene_;
    QVariantAnimation animation_{this};
    SeatLayout layout_;
    std::vector<SeatButton*> seats_;
    QWidget* overlay_;
};

} // namespace tablemate::ui
