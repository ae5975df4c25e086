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

} // namespace tablemate::ui
