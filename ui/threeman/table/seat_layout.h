#pragma once

#include <QPolygonF>

#include <vector>

namespace tablemate::ui {

inline constexpr QSize kSmallestTable(300, 130);

struct SeatLayout {
    std::vector<QRectF> seats; ///< Counter-clockwise from the near side, so each seat's right is the next.
    QPolygonF rim;
    QRectF clearing; ///< The middle, grown as far as the seats allow.
    QRectF middle;   ///< Free of seats, for the dice.
    QRectF caption;  ///< The bottom of the middle, as wide as the seats allow.
};

/// The largest seats, up to `largestShare` of the width, that ring the area without touching.
SeatLayout layOutSeats(QSizeF area, int count, qreal largestShare);

/// A small square for the seat that invites someone to join. It is on the rim just before the place `firstPlace` if it
/// fits there, and else in a corner of the area or wherever there is room.
QRectF placeForArrival(const SeatLayout& layout, QSizeF area, std::size_t firstPlace);

} // namespace tablemate::ui
