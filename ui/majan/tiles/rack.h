#pragma once

#include "engine/base/settings.h"
#include "engine/majan/arrangement.h"
#include "ui/majan/tiles/tile_button.h"
#include "ui/style/scale.h"

#include <QVariantAnimation>

#include <optional>

namespace tablemate::ui {

class RovingFocus;

/// The hand as a sorted row of tiles that is one Tab stop, with a place apart for the tile that is drawn. The tiles can
/// slide into the groups of an arrangement.
class Rack : public QWidget {
    Q_OBJECT

public:
    Rack(const Settings& settings, Qt::AlignmentFlag alignment);

    /// What a click on a tile, and on the "?", does. With no hint, they take no clicks.
    void setClickHints(const QString& tileHint, const QString& slotHint = {});

    /// `tiles` are in the order they came. `capacity` is how many to leave room for.
    void setTiles(const std::vector<int>& tiles, int capacity = majan::kMaxTiles);
    /// `gone` are the tiles with no copy left.
    void showGroups(const std::optional<majan::Arrangement>& arrangement, majan::TileKinds gone = {});
    void celebrate();
    /// They lie to the right, each in the room of three tiles.
    void setCalled(const std::vector<std::vector<int>>& sets);

    /// The height of the felt under a rack, on a page of this height.
    static int feltHeight(int pageHeight) { return std::max(scaled(64) + 18, pageHeight * 17 / 100); }

Q_SIGNALS:
    void tileClicked(int tile);
    void slotClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Slot;

    struct Piece {
        TileButton* button;
        qreal from = 0; ///< Places along the rack, in tile widths.
        qreal to = 0;
    };

    void aim();
    void place();
    QRectF rectAt(qreal place) const;
    int places() const { return capacity_ + 3 * static_cast<int>(called_.size()); }

    const Settings& settings_;
    Qt::AlignmentFlag alignment_;
    std::vector<Piece> pieces_;
    Slot* slot_ = nullptr;
    RovingFocus* roving_ = nullptr;
    int count_ = 0;
    int capacity_ = majan::kMaxTiles;
    std::optional<majan::Arrangement> groups_;
    std::vector<std::vector<int>> called_;
    qreal slotPlace_ = 0;
    QVariantAnimation slide_;
    QVariantAnimation cheer_;
};

} // namespace tablemate::ui
