#pragma once

#include "engine/majan/advice.h"
#include "ui/majan/lists/tile_list.h"

namespace tablemate::ui {

/// Discards or swaps, best first, each with its chance and where it leaves the hand.
class AdviceList : public TileList {
    Q_OBJECT

public:
    explicit AdviceList(const char* name);

    /// `discarded` are the tiles discarded before, which can make a wait furiten. The first is selected.
    void showDiscards(const majan::Position& position, const std::vector<majan::Advice>& ranked,
                      majan::TileKinds discarded = {});
    void showSwaps(const majan::Position& position, const std::vector<majan::Swap>& ranked, majan::TileKinds discarded);
    void selectDiscard(int tile);
    std::optional<int> selectedDiscard() const;

Q_SIGNALS:
    /// A click or an arrow key has selected a discard.
    void discardSelected(int tile);
    /// Enter was pressed on a row, or a swap was clicked. `draw` is -1 for a discard alone.
    void chosen(int draw, int discard);

protected:
    void paintContent(QPainter& painter, QRectF area, std::size_t index) const override;

private:
    struct Row {
        int draw = -1;
        majan::Advice advice;
        bool isBest = false;
        QString chance;
        QString warning;
    };

    static QString warningFor(const majan::Position& position, const majan::Advice& advice, majan::TileKinds discarded);
    void showRows(std::vector<Row> rows);

    std::vector<Row> rows_;
};

} // namespace tablemate::ui
