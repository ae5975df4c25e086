#include "formats/hand_text.h"
#include "majan/advice.h"
#include "majan/arrangement.h"

#include <cstdlib>

using namespace tablemate;
using namespace tablemate::majan;

/// Whatever is read as a hand can be answered, and each arrangement reads back as that hand.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    const Options options{size % 2 == 0, size % 3 == 0};
    const Hand hand = Hand::of(readTiles(QString::fromUtf8(data, static_cast<qsizetype>(size)), options));
    if (hand.size() % 3 == 0)
        return 0;
    hand.awaitsDraw() ? improvingSwaps(hand, options) : rankedDiscards(hand, options);
    for (const Arrangement& found : hand.awaitsDraw() ? arrangements(hand, options) : groupings(hand, options))
        if (Hand::of(readTiles(toText(found.text()), options)) != hand)
            std::abort();
    return 0;
} catch (const InputError&) {
    return 0;
}
