#pragma once

#include "majan/hand.h"

namespace tablemate::majan {

struct Outlook {
    int distance = 0;
    DigitSet helpful;

    bool isReady() const { return distance == 0; }
    DigitSet waits() const { return isReady() ? helpful : DigitSet(); }
};

/// Needs a hand that awaitsDraw() and fits the options. The first call for a size and options builds their table.
/// Safe to call from several threads.
Outlook outlook(Hand hand, Options options);

/// The memory held by the tables built so far.
std::size_t tableBytes();

} // namespace tablemate::majan
