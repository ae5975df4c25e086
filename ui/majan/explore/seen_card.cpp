#include "ui/majan/explore/seen_card.h"

#include "ui/majan/tiles/tile_strip.h"

namespace tablemate::ui {

SeenCard::SeenCard(HandModel& model)
    : model_(model), seen_(makeStrip(tr("Seen"), "seen", &HandTiles::seen)),
      discarded_(makeStrip(tr("Discarded"), "discarded", &HandTiles::discarded)) {
    setLayout(row({seen_, discarded_, Stretch()}, 16));
    layout()->setContentsMargins(14, 4, 10, 4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

TileStrip* SeenCard::makeStrip(const QString& title, const char* name, HandModel::Pile pile) {
    auto* strip = new TileStrip(title, name, tr("Click to put it back in the wall"));
    connect(strip, &TileStrip::tileClicked, this, [this, pile](int tile) { model_.remove(pile, tile); });
    return strip;
}

void SeenCard::refresh() {
    const HandTiles tiles = model_.tiles();
    seen_->setTiles(tiles.seen);
    discarded_->setTiles(tiles.discarded);
    setHidden(tiles.seen.empty() && tiles.discarded.empty());
}

} // namespace tablemate::ui
