#include "majan/arrangement.h"
#include "majan/distance.h"
#include "tests/bench/measure.h"
#include "tests/support/reference_majan.h"

#include <cstdio>
#include <random>

using namespace tablemate::bench;
using namespace tablemate::majan;

namespace {

struct Timing {
    double nanoseconds = 0; ///< For one hand.
    std::size_t sum = 0;    ///< Of the answers, which keeps the work from being optimised away.
};

template <typename Input, typename Answer>
Timing timeEach(const std::vector<Input>& hands, int runs, Answer answer) {
    Timing timing;
    const double total = medianMilliseconds(runs, [&] {
        std::size_t sum = 0;
        for (const Input& hand : hands)
            sum += static_cast<std::size_t>(answer(hand));
        timing.sum = sum;
    });
    timing.nanoseconds = total * 1e6 / static_cast<double>(hands.size());
    return timing;
}

bool compare(const char* name, Timing engine, Timing plain) {
    std::printf("  %-22s %8.1f ns   reference %8.0f ns   %6.0f times faster\n", name, engine.nanoseconds,
                plain.nanoseconds, plain.nanoseconds / engine.nanoseconds);
    return engine.sum == plain.sum;
}

bool measure(Options options) {
    std::vector<Hand> hands = allHands(kFullHand, options);
    std::ranges::shuffle(hands, std::mt19937(1));
    std::vector<reference::Counts> counts(hands.size());
    std::ranges::transform(hands, counts.begin(), [](Hand hand) { return reference::countsOf(hand.text()); });
    const int lowest = options.lowest();
    std::printf("Tiles %d-9: %zu hands, shuffled. Building the table takes %.1f ms.\n", lowest, hands.size(),
                milliseconds([&] { outlook(hands.front(), options); }));

    std::string text;
    const auto textLength = [&](Hand hand) {
        text.clear();
        for (const Arrangement& arrangement : arrangements(hand, options))
            arrangement.appendText(text);
        return text.size();
    };
    const auto plainTextLength = [&](const reference::Counts& hand) {
        std::size_t length = 0;
        for (const auto& arrangement : reference::arrangements(hand, lowest, false))
            length += arrangement.first.size();
        return length;
    };
    const auto plainWaits = [&](const reference::Counts& hand) {
        unsigned bits = 0;
        for (const int digit : reference::waits(hand, lowest, false))
            bits |= 1U << digit;
        return bits;
    };
    return compare("distance", timeEach(hands, 31, [&](Hand hand) { return outlook(hand, options).distance; }),
                   timeEach(counts, 1, [&](const auto& hand) { return reference::distance(hand, lowest, false); })) &&
           compare("waits", timeEach(hands, 31, [&](Hand hand) { return outlook(hand, options).waits().bits(); }),
                   timeEach(counts, 5, plainWaits)) &&
           compare("arrangements as text", timeEach(hands, 15, textLength), timeEach(counts, 5, plainTextLength));
}

} // namespace

int main() {
    if (!measure({.oneToNine = false}) || !measure({.oneToNine = true})) {
        std::puts("The engine and the reference disagree.");
        return 1;
    }
    for (int variant = 0; variant < 4; ++variant) {
        const Options options{variant % 2 == 1, variant >= 2};
        for (int size = 1; size <= kFullHand; size += 3)
            outlook(allHands(size, options).front(), options);
    }
    std::printf("All tables, for every size and option: %.1f MB\n", static_cast<double>(tableBytes()) / 1e6);
    return 0;
}
