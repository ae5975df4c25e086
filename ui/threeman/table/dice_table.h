#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "ui/threeman/table/seat_layout.h"

#include <QWidget>

class QAbstractButton;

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
    /// Shows a small empty seat, for someone who arrives.
    void setJoinSeatShown(bool shown);
    /// Moves the keyboard's focus so many seats to the right, or to the roller if no seat has it.
    void focusSeat(int steps);

Q_SIGNALS:
    void seatClicked(threeman::PlayerId player);
    void seatMenuRequested(threeman::PlayerId player, QPoint screenPosition);
    void joinSeatClicked(QPoint screenPosition);
    void diceClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    class JoinSeat;
    class Overlay;

    TablePainter painterOn(QPainter& painter) const;
    void showFrame();
    void describe();
    void readNames();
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
    std::vector<std::pair<std::string, char>> names_; ///< The names and letters that the next two were made from.
    QStringList badges_;                              ///< These two are by PlayerId.
    std::string spareLetters_;
    QAbstractButton* joinSeat_;
    QWidget* overlay_;
};

} // namespace tablemate::ui
