#pragma once

#include "engine/majan/hand.h"

namespace tablemate::majan {

inline constexpr unsigned kExhaustedBit = 1U << kDigits;
inline constexpr int kDistanceShift = kDigits + 1;

struct Outlook {
    int distance = 0;
    TileKinds helpful;
    /// Whether some arrangement is finished by a digit that the hand holds four times.
    bool hasExhausted = false;

    TileKinds waits() const { return TileKinds(helpful.bits() * unsigned{distance == 0}); } // No branch to mispredict.
    bool isReady() const { return !waits().empty(); }

    /// From 16 bits: one for each helpful digit, then hasExhausted, then the distance.
    static Outlook unpack(unsigned cell) {
        return {static_cast<int>(cell >> kDistanceShift), TileKinds(cell & (kExhaustedBit - 1)),
                (cell & kExhaustedBit) != 0};
    }
};

std::uint16_t packedOutlook(Hand hand, Options options);

/// Needs a hand that awaitsDraw() and fits the options. The first call for a size and options builds their table.
/// Safe to call from several threads.
inline Outlook outlook(Hand hand, Options options) {
    return Outlook::unpack(packedOutlook(hand, options));
}

/// The waits that each discard leaves, and none for a digit that is not held. Needs a hand that awaitsDiscard().
std::array<TileKinds, kDigits> waitsAfterDiscards(Hand hand, Options options);

/// The memory held by the tables built so far.
std::size_t tableBytes();

} // namespace tablemate::majan
