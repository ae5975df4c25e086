#pragma once

#include "ui/majan/tiles/painting.h"

#include <QVariantAnimation>

#include <optional>

namespace tablemate::ui {

class Preferences;

/// The hand as a sorted row of tiles, with a 14th apart. The tiles can slide into the groups of an arrangement.
class Rack : public QWidget {
    Q_OBJECT

public:
    Rack(const Preferences& preferences, bool takesClicks);

    /// `tiles` are in the order they came. `capacity` is how many to leave room for.
    void setTiles(const std::vector<int>& tiles, int capacity = majan::kMaxTiles);
    void showGroups(const std::optional<majan::Arrangement>& arrangement);
    void celebrate();

Q_SIGNALS:
    void tileClicked(int digit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Piece {
        TileButton* button;
        qreal from = 0; ///< Places along the rack, in tile widths.
        qreal to = 0;
    };

    void aim();
    void place();
    QRectF rectAt(qreal place) const;

    const Preferences& preferences_;
    bool takesClicks_;
    std::vector<Piece> pieces_;
    int count_ = 0;
    int capacity_ = majan::kMaxTiles;
    std::optional<majan::Arrangement> groups_;
    qreal slotPlace_ = 0;
    QVariantAnimation slide_;
    QVariantAnimation cheer_;
};

} // namespace tablemate::ui
