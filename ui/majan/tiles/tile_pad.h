#pragma once

#include "engine/majan/hand.h"
#include "ui/majan/tiles/tile_button.h"

namespace tablemate::ui {

/// The tiles of a set, as one Tab stop. Digits have two rows and captions. Full tiles have a row for each suit.
class TilePad : public QWidget {
    Q_OBJECT

public:
    explicit TilePad(const char* name);

    /// Needs a tile of the set.
    TileButton& tile(int which) const { return *tiles_.at(static_cast<std::size_t>(which)); }
    void setOptions(majan::Options options);

Q_SIGNALS:
    void clicked(int tile);
    /// The menu key does this too.
    void rightClicked(int tile);
    /// The pointer or the keyboard's focus has reached a tile. It is -1 when they leave.
    void pointedAt(int tile);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void place();
    void placeRow(majan::TileKinds tiles, int top, QSize cell);

    std::array<TileButton*, majan::kTiles> tiles_{};
    majan::Options options_;
};

} // namespace tablemate::ui
