#pragma once

#include "engine/majan/advice.h"
#include "ui/majan/lists/tile_list.h"

namespace tablemate::ui {

/// Discards or swaps, best first, each with its chance and where it leaves the hand. One that looks worse than it is
/// has a second line that says why it is not.
class AdviceList : public TileList {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { ToRead, ToFollow };

    AdviceList(const char* name, Use use);

    /// `discarded` are the tiles discarded before, which can make a wait furiten.
    void showDiscards(const std::vector<majan::Advice>& ranked, majan::TileKinds discarded = {});
    void showSwaps(const std::vector<majan::Swap>& ranked, majan::TileKinds discarded);

Q_SIGNALS:
    /// `draw` is -1 for a discard alone.
    void chosen(int draw, int discard);

protected:
    int linesOf(std::size_t row) const override { return rows_.at(row).reason ? 2 : 1; }
    void paintContent(QPainter& painter, QRectF area, std::size_t index) const override;

private:
    struct Row {
        int draw = -1;
        majan::Advice advice;
        QString outlook;        ///< "Ready, waits on"
        majan::TileKinds tiles; ///< Those that follow the outlook.
        bool areUseless = false;
        QString warning;
        std::optional<majan::Reason> reason;
    };

    static Row rowFor(int draw, const majan::Advice& advice, majan::TileKinds discarded);
    void showRows(std::vector<Row> rows);
    void paintReason(QPainter& painter, QRectF area, const majan::Reason& reason) const;
    void paintFigures(QPainter& painter, QRectF& area, const majan::Advice& advice) const;

    std::vector<Row> rows_;
};

} // namespace tablemate::ui
