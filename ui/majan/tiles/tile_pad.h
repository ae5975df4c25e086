#pragma once

#include "engine/majan/hand.h"
#include "ui/majan/tiles/tile_button.h"

namespace tablemate::ui {

/// The digits of the tile range as captioned tiles, in two rows that are one Tab stop.
class TilePad : public QWidget {
    Q_OBJECT

public:
    explicit TilePad(const char* name);

    TileButton& tile(int digit) const { return *tiles_.at(static_cast<std::size_t>(digit)); }
    void setOptions(majan::Options options);

Q_SIGNALS:
    void clicked(int digit);
    /// Or the menu key.
    void rightClicked(int digit);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void place();

    std::array<TileButton*, majan::kDigits> tiles_{};
    majan::Options options_;
};

} // namespace tablemate::ui
