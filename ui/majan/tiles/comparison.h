#pragma once

#include "engine/majan/advice.h"
#include "ui/majan/tiles/grouped_hand.h"
#include "ui/style/theme.h"

#include <QWidget>

namespace tablemate::ui {

/// The hands that two discards leave, one over the other. It marks the groups in which they differ, and shows the
/// tiles that each wins on, or the helpful tiles that only one of them has.
class Comparison : public QWidget {
    Q_OBJECT

public:
    Comparison();

    /// The best discard over `chosen`. The first of them all is shown over the first that is worse.
    void showDiscard(int chosen, const majan::Position& position, const std::vector<majan::Advice>& ranked);
    /// Shows one hand alone, under a title and perhaps some tiles.
    void showHand(const QString& title, const std::vector<int>& tiles, const GroupedHand& hand);
    /// Words in place of the hands.
    void showText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Side {
        std::vector<int> tiles; ///< They follow the title.
        QColor Colors::* ink = &Colors::text;
        QString title;
        QString standing;
        GroupedHand hand;
        QString gain; ///< Leads up to `ownTiles`.
        majan::TileKinds ownTiles;
    };

    static Side sideFor(const majan::Advice& advice, const majan::Advice& other, const majan::Position& position,
                        const std::vector<majan::Advice>& ranked);
    void paintSide(QPainter& painter, QRectF area, const Side& side, const Side& other) const;

    std::vector<Side> sides_;
};

} // namespace tablemate::ui
