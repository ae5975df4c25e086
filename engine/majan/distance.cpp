#include "engine/majan/distance.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

namespace tablemate::majan {
namespace {

constexpr int kHalfCodes = 5 * 5 * 5 * 5 * 5;

/// Numbers the hands of one size from 0 with no gaps, by adding a look-up for each half of the digits.
class Numbering {
public:
    explicit Numbering(int size) {
        std::array<std::uint16_t, 5 * kCopies + 1> halvesOfSize{};
        for (std::size_t code = 0; code < kHalfCodes; ++code)
            rankOfHigh_[code] = halvesOfSize[tilesIn(code)]++;
        for (std::size_t code = 0; code < kHalfCodes; ++code) {
            startOfLow_[code] = count_;
            if (const auto wanted = static_cast<std::size_t>(size); tilesIn(code) <= wanted)
                count_ += halvesOfSize[wanted - tilesIn(code)];
        }
    }

    std::size_t count() const { return count_; }

    std::size_t operator()(std::size_t low, std::size_t high) const { return startOfLow_[low] + rankOfHigh_[high]; }
    std::size_t operator()(Suit hand) const { return (*this)(hand.lowCode(), hand.highCode()); }

private:
    static std::size_t tilesIn(std::size_t code) { return code == 0 ? 0 : code % 5 + tilesIn(code / 5); }

    std::array<std::uint32_t, kHalfCodes> startOfLow_{};
    std::array<std::uint16_t, kHalfCodes> rankOfHigh_{};
    std::uint32_t count_ = 0;
};

/// Includes hands that need a fifth copy, and may list a hand more than once.
std::vector<Suit> finishedHands(int size, Options options) {
    std::vector<Suit> finished = finishedSuits(size, options.kinds(), true);
    if (options.sevenPairs && size == kMaxTiles)
        for (const Suit half : allSuits(size / 2, options.kinds()))
            if (half.kinds(2).empty())
                finished.push_back(half + half);
    return finished;
}

/// The outlook of every hand of one size, found by searching outwards from the finished hands.
class Table {
public:
    Table(int size, Options options) : number_(size), cells_(number_.count(), kUnreached) {
        const Numbering numberLarger(size + 1);
        std::vector<bool> seen(numberLarger.count());
        // Each hand in `larger` is a hand at `distance` plus a helpful draw.
        const std::vector<Suit> finished = finishedHands(size + 1, options);
        std::vector<Suit> larger;
        std::ranges::copy_if(finished, std::back_inserter(larger),
                             [](Suit hand) { return hand.kinds(kCopies + 1).empty(); });
        for (unsigned distance = 0; !larger.empty(); ++distance) {
            const std::vector<Suit> reached = reachFrom(larger, distance);
            larger.clear();
            for (const Suit hand : reached) {
                for (int digit = options.lowest(); digit < kDigits; ++digit) {
                    if (hand.copiesLeft(digit) > 0 && !seen[numberLarger(hand.with(digit))]) {
                        seen[numberLarger(hand.with(digit))] = true;
                        larger.push_back(hand.with(digit));
                    }
                }
            }
        }
        for (const Suit hand : finished)
            if (const TileKinds fifth = hand.kinds(kCopies + 1); fifth.size() == 1)
                cells_[number_(hand.without(*fifth.begin()))] |= kExhaustedBit;
    }

    std::uint16_t operator[](Suit hand) const { return cells_[number_(hand)]; }

    /// The odds ask this millions of times, so the hand is put in base 5 once for all its discards.
    std::array<TileKinds, kDigits> waitsAfterDiscards(Suit larger) const {
        const auto waitsAt = [this](std::size_t low, std::size_t high) {
            return Outlook::unpack(cells_[number_(low, high)]).waits();
        };
        const std::size_t low = larger.lowCode();
        const std::size_t high = larger.highCode();
        std::array<TileKinds, kDigits> waits;
        for (std::size_t digit = 0, unit = 1; digit < 5; ++digit, unit *= 5) {
            if (larger.count(static_cast<int>(digit)) > 0)
                waits[digit] = waitsAt(low - unit, high);
            if (larger.count(static_cast<int>(digit) + 5) > 0)
                waits[digit + 5] = waitsAt(low, high - unit);
        }
        return waits;
    }

    std::size_t bytes() const { return sizeof(Table) + cells_.size() * sizeof(std::uint16_t); }

private:
    static constexpr std::uint16_t kUnreached = 0xFFFF;

    std::vector<Suit> reachFrom(const std::vector<Suit>& larger, unsigned distance) {
        std::vector<Suit> reached;
        for (const Suit drawn : larger) {
            for (int digit = 0; digit < kDigits; ++digit) {
                if (drawn.count(digit) == 0)
                    continue;
                std::uint16_t& cell = cells_[number_(drawn.without(digit))];
                if (cell == kUnreached) {
                    cell = static_cast<std::uint16_t>(distance << kDistanceShift);
                    reached.push_back(drawn.without(digit));
                }
                if (unsigned{cell} >> kDistanceShift == distance)
                    cell |= static_cast<std::uint16_t>(1U << digit);
            }
        }
        return reached;
    }

    Numbering number_;
    std::vector<std::uint16_t> cells_;
};

struct TableSlot {
    std::atomic<const Table*> ready = nullptr;
    std::once_flag building;
    std::unique_ptr<const Table> table;
};

constexpr std::size_t kSizes = kFullHand / 3 + 1;
std::array<TableSlot, 4 * kSizes> tableSlots;

const Table* build(TableSlot& slot, int size, Options options) {
    std::call_once(slot.building, [&] {
        slot.table = std::make_unique<Table>(size, options);
        slot.ready.store(slot.table.get(), std::memory_order_release);
    });
    return slot.table.get();
}

const Table& tableFor(int size, Options options) {
    const std::size_t variant = (options.set == TileSet::OneToNine ? 1U : 0U) + (options.sevenPairs ? 2U : 0U);
    TableSlot& slot = tableSlots[variant * kSizes + static_cast<std::size_t>(size) / 3];
    const Table* table = slot.ready.load(std::memory_order_acquire);
    if (table == nullptr) [[unlikely]]
        table = build(slot, size, options);
    return *table;
}

} // namespace

std::uint16_t packedOutlook(Suit hand, Options options) {
    return tableFor(hand.size(), options)[hand];
}

std::array<TileKinds, kDigits> waitsAfterDiscards(Suit hand, Options options) {
    return tableFor(hand.size() - 1, options).waitsAfterDiscards(hand);
}

std::size_t tableBytes() {
    std::size_t bytes = 0;
    for (const TableSlot& slot : tableSlots)
        if (const Table* table = slot.ready.load(std::memory_order_acquire))
            bytes += table->bytes();
    return bytes;
}

} // namespace tablemate::majan
