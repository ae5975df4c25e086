#include "engine/majan/deal.h"

#include "engine/majan/shuffle.h"

namespace tablemate::majan {
namespace {

// A digit deal's number holds its options in these bits.
constexpr int kOneToNineBit = 1;
constexpr int kSevenPairsBit = 2;

} // namespace

Deal Deal::numbered(int number) {
    const TileSet digits = (number & kOneToNineBit) != 0 ? TileSet::OneToNine : TileSet::ZeroToNine;
    const Options options =
        number >= kFirstFullNumber ? Options{TileSet::Full} : Options{digits, (number & kSevenPairsBit) != 0};
    std::mt19937 random(static_cast<unsigned>(number));
    for (;;) {
        if (const Hand hand = randomHand(kFullHand, options, random); !outlook(hand, options).isReady()) {
            Deal deal({hand, options}, static_cast<unsigned>(random()));
            deal.number_ = number;
            return deal;
        }
    }
}

int Deal::randomNumber(Options options, std::mt19937& random) {
    if (options.isFull())
        return std::uniform_int_distribution(kFirstFullNumber, kHighestNumber)(random);
    const int fiveDigits = 4 * std::uniform_int_distribution(10'000 / 4, 99'999 / 4)(random);
    return fiveDigits + (options.set == TileSet::OneToNine ? kOneToNineBit : 0) +
           (options.sevenPairs ? kSevenPairsBit : 0);
}

Deal::Deal(const Position& start, unsigned seed)
    : seed_(seed), start_(start), hand_(start),
      mostDraws_(std::min(start.wall().size(), start.options.isFull() ? kWholeHand : kTiles)) {
    std::mt19937 random(seed);
    wall_ = shuffled(start.wall(), random);
    draw();
}

void Deal::discard(int tile) {
    hand_.discard(tile);
    draw();
}

Deal Deal::restarted() const {
    return number_ > 0 ? numbered(number_) : Deal(start_, seed_);
}

} // namespace tablemate::majan
