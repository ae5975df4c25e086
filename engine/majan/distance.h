#pragma once

#include "majan/hand.h"

namespace tablemate::majan {

struct Outlook {
    int distance = 0;
    DigitSet helpful;
    /// Whether some arrangement is finished by a digit that the hand holds four times.
    bool hasExhausted = false;

    bool isReady() const { return distance == 0; }
    DigitSet waits() const { return DigitSet(helpful.bits() * unsigned{isReady()}); } // No branch to mispredict.
};

/// An Outlook in 16 bits: one for each helpful digit, then hasExhausted, then the distance.
std::uint16_t packedOutlook(Hand hand, Options options);
inline constexpr unsigned kExhaustedBit = 1U << kDigits;
inline constexpr int kDistanceShift = kDigits + 1;

/// Needs a hand that awaitsDraw() and fits the options. The first call for a size and options builds their table.
/// Safe to call from several threads.
inline Outlook outlook(Hand hand, Options options) {
    const unsigned cell = packedOutlook(hand, options);
    return {static_cast<int>(cell >> kDistanceShift), DigitSet(cell & (kExhaustedBit - 1)),
            (cell & kExhaustedBit) != 0};
}

/// The memory held by the tables built so far.
std::size_t tableBytes();

} // namespace tablemate::majan
