#pragma once

#include "engine/majan/advice.h"
#include "ui/majan/tiles/grouped_hand.h"
#include "ui/style/theme.h"

#include <QWidget>

namespace tablemate::ui {

/// The hands that two discards leave, one over the other. It marks the groups in which they differ, and says in a
/// sentence why the one is better.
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
    };

    static Side sideFor(const majan::Advice& advice, const majan::Position& position,
                        const std::vector<majan::Advice>& ranked);
    void paintSide(QPainter& painter, QRectF area, const Side& side, const Side& other) const;

    std::vector<Side> sides_;
    QString reason_; ///< It has tiles drawn in it, and is empty unless there are two sides.
};

} // namespace tablemate::ui
