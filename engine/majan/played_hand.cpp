#include "engine/majan/played_hand.h"

#include "engine/majan/advice.h"

namespace tablemate::majan {

std::vector<int> PlayedHand::discards() const {
    std::vector<int> tiles;
    for (const Turn& turn : turns_)
        if (turn.discard)
            tiles.push_back(*turn.discard);
    return tiles;
}

std::vector<int> PlayedHand::tiles() const {
    if (position_.hand.awaitsDraw())
        return position_.hand.tiles();
    std::vector<int> tiles = position_.hand.without(turns_.back().draw).tiles();
    tiles.push_back(turns_.back().draw);
    return tiles;
}

TileKinds PlayedHand::furitenTiles() const {
    return position_.hand.awaitsDraw() ? furiten(position_, Hand::of(discards()).kinds()) : TileKinds();
}

bool PlayedHand::canWin() const {
    const Hand tiles = withLatestTile();
    return tiles.awaitsDiscard() && isFinished(tiles, position_.options) && furitenTiles().empty();
}

void PlayedHand::offer(int tile) {
    position_.seen = position_.seen.with(tile);
    offered_ = tile;
}

void PlayedHand::draw(int tile, int drawsLeft) {
    offered_.reset();
    position_ = position_.drawing(tile);
    turns_.push_back({position_, tile, drawsLeft});
}

void PlayedHand::discard(int tile) {
    position_ = position_.discarding(tile);
    turns_.back().discard = tile;
}

} // namespace tablemate::majan
