#include "engine/majan/tiles.h"

namespace tablemate::majan {

std::string textOf(const std::vector<int>& tiles) {
    std::string text;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const int suit = suitOf(tiles[index]);
        text += static_cast<char>('0' + rankOf(tiles[index]));
        if (suit != kDigitSuit && (index + 1 == tiles.size() || suitOf(tiles[index + 1]) != suit))
            text += "mpsz"[suit - kCharacters];
    }
    return text;
}

std::vector<int> TileKinds::list() const {
    std::vector<int> tiles;
    for (const int tile : *this)
        tiles.push_back(tile);
    return tiles;
}

} // namespace tablemate::majan
