#include "engine/formats/majan/hand_text.h"
#include "engine/majan/advice.h"
#include "engine/majan/wait_core.h"

#include <cstdlib>

using namespace tablemate;
using namespace tablemate::majan;

/// Whatever is read as a hand can be answered, and its text and each arrangement read back as that hand.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    const auto set = static_cast<TileSet>(size % 3);
    const Options options{set, size % 2 == 0};
    const HandTiles tiles = readHand(QString::fromUtf8(data, static_cast<qsizetype>(size)), set);
    if (readHand(handText(tiles)) != tiles)
        std::abort();
    const Position position = tiles.in(set).position(options);
    const Hand hand = position.hand;
    if (hand.size() % 3 == 0)
        return 0;
    if (hand.awaitsDiscard())
        rankedDiscards(position, {2});
    else if (rankedSwaps(position, {2}); outlook(position).isReady())
        waitCoreOf(hand, options);
    for (const Arrangement& found : hand.awaitsDraw() ? arrangements(hand, options) : groupings(hand, options))
        if (Hand::of(readHand(toText(found.text())).held) != hand)
            std::abort();
    return 0;
} catch (const InputError&) {
    return 0;
}
