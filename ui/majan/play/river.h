#pragma once

#include "ui/majan/play/grader.h"
#include "ui/majan/tiles/tile_button.h"

namespace tablemate::ui {

/// One player's discards, in their order on the felt. Graded ones carry a badge, and can be clicked.
class River : public QWidget {
    Q_OBJECT

public:
    River(QString title, const char* name);

    /// With `isLastApart`, the latest discard lies by itself, as one that can still be called.
    void setTiles(const std::vector<int>& tiles, bool isLastApart = false);
    /// Takes a grade for each tile, or none at all.
    void setGrades(const std::vector<Grade>& grades);
    /// Draws a ring round one turn's discard, or with -1 round none.
    void ring(int turn);
    /// Needs a tile.
    TileButton& lastButton() const { return *buttons_.at(count_ - 1); }

Q_SIGNALS:
    void turnClicked(int turn);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void place();
    qreal badgeSize() const;

    QString title_;
    QList<TileButton*> buttons_;
    int count_ = 0;
    int firstTurn_ = 0;
    bool isLastApart_ = false;
    std::vector<Grade> grades_;
};

} // namespace tablemate::ui
