#pragma once

#include "engine/majan/shortfall.h"

namespace tablemate::majan {

inline constexpr unsigned kExhaustedBit = 1U << kDigits;
inline constexpr int kDistanceShift = kDigits + 1;

struct Outlook {
    int distance = 0;
    TileKinds helpful;
    /// It is false if no arrangement is finished by a tile that the hand holds four times.
    bool hasExhausted = false;

    TileKinds waits() const {
        return TileKinds(helpful.bits() * std::uint64_t{distance == 0});
    } // No branch to mispredict.
    bool isReady() const { return !waits().empty(); }

    /// Reads 16 bits: one for each helpful digit, then hasExhausted, then the distance.
    static Outlook unpack(unsigned cell) {
        return {static_cast<int>(cell >> kDistanceShift), TileKinds(cell & (kExhaustedBit - 1)),
                (cell & kExhaustedBit) != 0};
    }
};

std::uint16_t packedOutlook(Suit hand, Options options);

/// Needs a hand that awaitsDraw() and fits the options. The first call for a size and options builds their table.
/// Safe to call from several threads.
inline Outlook outlook(Suit digits, Options options) {
    return Outlook::unpack(packedOutlook(digits, options));
}

inline Outlook outlook(const Hand& hand, Options options) {
    if (!options.isFull())
        return outlook(hand.digits(), options);
    const Shortfall shortfall(hand);
    return {shortfall.tiles() - 1, shortfall.helpful(), !hand.heldInFull().empty()};
}

/// The waits that each discard leaves, and none for a digit that is not held. Needs a hand that awaitsDiscard().
std::array<TileKinds, kDigits> waitsAfterDiscards(Suit hand, Options options);

/// The memory held by the digit games' tables built so far.
std::size_t tableBytes();

} // namespace tablemate::majan
