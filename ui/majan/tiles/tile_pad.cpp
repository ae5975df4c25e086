#include "ui/majan/tiles/tile_pad.h"

#include "ui/majan/tiles/painting.h"
#include "ui/widgets/roving_focus.h"

namespace tablemate::ui {

using namespace majan;

TilePad::TilePad(const char* name) {
    setObjectName(QLatin1StringView(name));
    for (int digit = 0; digit < kDigits; ++digit) {
        auto* button = tiles_.at(static_cast<std::size_t>(digit)) = new TileButton(digit, true, this);
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(button, &TileButton::clicked, this, [this, digit] { Q_EMIT clicked(digit); });
        connect(button, &QWidget::customContextMenuRequested, this, [this, digit] { Q_EMIT rightClicked(digit); });
    }
    new RovingFocus(this, {tiles_.begin(), tiles_.end()}, tiles_.front());
}

void TilePad::setOptions(Options options) {
    options_ = options;
    tile(0).setVisible(options.allows(0));
    place();
}

void TilePad::resizeEvent(QResizeEvent*) {
    place();
}

// A layout would share out the spare pixels, and make some tiles smaller than their neighbours.
void TilePad::place() {
    constexpr int kColumns = 5;
    constexpr int kCaptionAndRing = 30;
    const int cellWidth = width() / kColumns;
    const int cellHeight = std::min(height() / 2, qRound(cellWidth / kTileAspect) + kCaptionAndRing);
    const int count = kDigits - options_.lowest();
    for (int index = 0; index < count; ++index) {
        const int line = index / kColumns;
        const int inLine = std::min(kColumns, count - line * kColumns);
        tile(options_.lowest() + index)
            .setGeometry((width() - inLine * cellWidth) / 2 + index % kColumns * cellWidth,
                         height() / 2 + (line - 1) * cellHeight, cellWidth - 2, cellHeight);
    }
}

} // namespace tablemate::ui
