#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "ui/style/painting.h"
#include "ui/threeman/show.h"
#include "ui/threeman/table/seat_button.h"
#include "ui/threeman/table/seat_layout.h"

namespace tablemate::ui {

/// Draws one frame of the table, all but the seats themselves.
class TablePainter {
    Q_DECLARE_TR_FUNCTIONS(TablePainter)

public:
    TablePainter(QPainter& painter, const QRectF& area, const Show& show, const threeman::HalfEntry& half,
                 const SeatLayout& layout, const std::vector<SeatButton*>& seats);

    /// Paints the felt, and the dice or the rules on it.
    void paintBelowSeats() const;
    /// Paints the reason, and all that moves from seat to seat.
    void paintAboveSeats() const;

private:
    using Place = QPointF (SeatButton::*)() const;

    const SeatButton& seatOf(threeman::PlayerId player) const;
    /// The width of the pen for an arrow or an outline.
    qreal thickness() const;
    QRectF outlineOf(threeman::PlayerId player) const;
    QPointF placeOf(threeman::PlayerId player, Place place) const;
    QPointF along(const threeman::Travel& travel, Place place) const;
    /// `hand` is -1 for the first die and 1 for the second.
    QRectF diePlace(int hand) const;
    QPointF bendBetween(QPointF start, QPointF tip) const;
    bool hasCaptionAbove() const;
    /// What the next click on a seat would hand over, or Stake::Other if that is not a pick for the hat or the dice.
    threeman::Stake stake() const;

    void paintFelt() const;
    void paintDice(const threeman::Record& roll) const;
    void paintOwners(threeman::PlayerId first, threeman::PlayerId second, const QRectF& line) const;
    void paintStake(const QRectF& square) const;
    void paintWaitingDice() const;
    void paintEmptyDice() const;
    void paintReason() const;
    void paintCaption() const;
    void paintPieces() const;
    void paintHits() const;

    QPainter& painter_;
    QRectF area_;
    const Show& show_;
    const threeman::State& state_;
    const threeman::Scene& scene_;
    const threeman::HalfEntry& half_;
    const SeatLayout& layout_;
    const std::vector<SeatButton*>& seats_;
};

} // namespace tablemate::ui
