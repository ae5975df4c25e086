#pragma once

#include "engine/threeman/state.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A player's place at the table: badge, name and points.
class SeatButton : public PaintedButton {
    Q_OBJECT

public:
    struct Look {
        threeman::PlayerId id = threeman::kNobody;
        threeman::Player player;
        QString badge;
        char spareLetter = 0; ///< The letter that picks a name which the keyboard may be unable to type.
        bool hasDice = false;
        bool hasHat = false;
        bool pickable = false;
        bool isNamed = false;  ///< The letters that have been typed fit it.
        bool isChoice = false; ///< Enter would take it.
        bool hasChip = false;
        threeman::Points pending = 0;
        QString titles;
        int wins = 0; ///< This evening.

        bool operator==(const Look&) const = default;
    };

    using PaintedButton::PaintedButton;

    threeman::PlayerId player() const { return look_.id; }
    void setLook(const Look& look);

    /// These say where the pieces stand, in the parent's coordinates. None of them covers the name.
    QPointF hatPlace() const;
    QPointF crownPlace() const;
    QPointF chipPlace() const;
    QPointF dicePlace() const;
    QRectF titlePlace() const;
    /// The wins of the evening and the titles held, or nothing.
    QString honours() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Besides its look, a seat's drawing depends on its size, the pixel ratio, hover, focus and the theme.
    using Surroundings = std::tuple<QSize, qreal, bool, bool, QColor>;

    void draw(QPainter& painter) const;
    QString shownName() const;
    QFont nameFont() const;
    bool hasLongName() const;

    Look look_;
    QPixmap drawing_;
    Surroundings drawnIn_;
};

} // namespace tablemate::ui
