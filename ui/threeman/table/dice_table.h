#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "ui/threeman/table/seat_layout.h"

#include <QWidget>

namespace tablemate::ui {

class SeatButton;
class Show;
class TablePainter;

/// The table seen from above, as the show has it: a ring of seats that can be clicked, and what TablePainter draws.
class DiceTable : public QWidget {
    Q_OBJECT

public:
    explicit DiceTable(const Show& show);

    void setHalfEntry(const threeman::HalfEntry& half);
    /// Takes the name of this game in the evening, and the games that each player has won, by PlayerId.
    void setEvening(const QString& game, std::vector<int> wins);
    void setLargeSeats(bool large);
    /// The place is in the screen's coordinates.
    QPoint placeForMenu(threeman::PlayerId player) const;

Q_SIGNALS:
    void seatClicked(threeman::PlayerId player);
    void seatMenuRequested(threeman::PlayerId player, QPoint screenPosition);
    void diceClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    class Overlay;

    TablePainter painterOn(QPainter& painter) const;
    void showFrame();
    void describe();
    void makeSeats();
    void arrangeSeats();
    void showSeats();

    const Show& show_;
    threeman::HalfEntry half_;
    QString game_;
    std::vector<int> wins_;
    bool largeSeats_ = false;
    SeatLayout layout_;
    std::vector<SeatButton*> seats_;
    QWidget* overlay_;
};

} // namespace tablemate::ui
