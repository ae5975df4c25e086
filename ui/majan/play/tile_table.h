#pragma once

#include "engine/base/settings.h"
#include "engine/majan/match.h"
#include "ui/widgets/painted_widgets.h"

#include <QVariantAnimation>

namespace tablemate::ui {

class Rack;
class River;
class TileButton;

/// The felt on which a hand is played: the player's rack and discards, the wall, and what lies opposite.
class TileTable : public Card {
    Q_OBJECT

public:
    /// With nothing `opposite`, the computer sits there.
    TileTable(const Settings& settings, QWidget* opposite);

    Rack& rack(majan::Side side) const { return *seat(side).rack; }
    River& river(majan::Side side) const { return *seat(side).river; }
    QPushButton& drawButton() const { return *draw_; }
    QPushButton& callButton() const { return *call_; }

    void showScore(majan::Side side, const QString& name, int wins, int needed);
    void showWall(int drawsLeft, int mostDraws, const QString& text);
    /// The line over the player's rack. `ringed` tiles follow the text.
    void showCaption(const QString& text, majan::TileKinds ringed = {});

    /// These give fly() the place of the next draw, and that of a tile.
    QRectF wallEnd() const;
    QRectF placeOf(const QWidget& tile) const;
    /// Shows the tile of `to` coming from another place. With animation off, it does nothing.
    void fly(const QRectF& from, TileButton& to, bool isFaceUp);
    bool isFlying() const { return flying_.state() == QAbstractAnimation::Running; }
    /// Ends a flight at once, with no signal.
    void land();

Q_SIGNALS:
    void landed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Caption;
    class Flight;
    class Score;
    class Wall;

    struct Seat {
        Rack* rack = nullptr;
        River* river = nullptr;
        Score* score = nullptr;
    };

    const Seat& seat(majan::Side side) const { return side == majan::Side::Player ? player_ : computer_; }

    const Settings& settings_;
    Seat player_;
    Seat computer_;
    Wall* wall_;
    Caption* caption_;
    QPushButton* draw_;
    QPushButton* call_;
    Flight* flight_ = nullptr;
    QVariantAnimation flying_;
};

} // namespace tablemate::ui
