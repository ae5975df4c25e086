#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace tablemate::majan {

inline constexpr int kDigits = 10;
inline constexpr int kCopies = 4;
inline constexpr int kFullHand = 13;
inline constexpr int kMaxTiles = 14;

struct Options {
    bool oneToNine = false;
    bool sevenPairs = false;

    int lowest() const { return oneToNine ? 1 : 0; }
    bool allows(int digit) const { return digit >= lowest() && digit < kDigits; }
    bool operator==(const Options&) const = default;
};

class TileKinds {
public:
    constexpr TileKinds() = default;
    constexpr explicit TileKinds(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}
    static constexpr TileKinds of(int digit) { return TileKinds(1U << digit); }

    constexpr unsigned bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(int digit) const { return (bits() >> digit & 1U) != 0; }
    constexpr TileKinds operator|(TileKinds other) const { return TileKinds(bits() | other.bits()); }
    constexpr TileKinds operator&(TileKinds other) const { return TileKinds(bits() & other.bits()); }
    constexpr TileKinds operator-(TileKinds other) const { return TileKinds(bits() & ~other.bits()); }
    constexpr TileKinds toggled(int digit) const { return TileKinds(bits() ^ 1U << digit); }
    std::vector<int> list() const;
    bool operator==(const TileKinds&) const = default;

private:
    std::uint16_t bits_ = 0;
};

/// Up to four of each digit, in no order. Small enough to pass by value.
class Hand {
public:
    constexpr Hand() = default;

    /// Needs digits 0 to 9, at most four of each.
    static Hand of(const std::vector<int>& tiles);

    constexpr int size() const { return static_cast<int>(packed_ >> kSizeShift); }
    constexpr int count(int digit) const { return static_cast<int>(packed_ >> (4 * digit) & 0xF); }
    constexpr int count(TileKinds digits) const {
        // The chosen counts are added in pairs, and one multiplication adds up the pairs.
        const std::uint64_t chosen = packed_ & kCountMasks[digits.bits()];
        return static_cast<int>(((chosen + (chosen >> 4)) & 0x0F'0F0F'0F0F) * 0x01'0101'0101 >> 32 & 0xFF);
    }
    constexpr int copiesLeft(int digit) const { return kCopies - count(digit); }
    int copiesLeft(TileKinds digits) const { return kCopies * digits.size() - count(digits); }

    /// with() needs a copy left, without() a copy held.
    constexpr Hand with(int digit) const { return Hand(packed_ + tile(digit)); }
    constexpr Hand without(int digit) const { return Hand(packed_ - tile(digit)); }

    /// Adding needs room for every copy, and subtracting a part that the hand holds().
    constexpr Hand operator+(Hand more) const { return Hand(packed_ + more.packed_); }
    constexpr Hand operator-(Hand part) const { return Hand(packed_ - part.packed_); }

    /// One tile short of triplets and a pair: 1, 4, 7, 10 or 13 tiles.
    constexpr bool awaitsDraw() const { return size() % 3 == 1; }
    /// As many tiles as a finished hand: 2, 5, 8, 11 or 14.
    constexpr bool awaitsDiscard() const { return size() % 3 == 2; }
    bool fits(Options options) const { return !options.oneToNine || count(0) == 0; }
    constexpr bool holds(Hand part) const {
        // Counts use three bits, so the fourth bit of each survives the subtraction unless the part has more.
        constexpr std::uint64_t kGuards = 0x88'8888'8888;
        return (((counts() | kGuards) - part.counts()) & kGuards) == kGuards;
    }

    /// Needs a hand that is not empty.
    constexpr int lowest() const { return std::min(std::countr_zero(counts()) / 4, kDigits - 1); }
    /// The digits of which the hand holds any, and all four.
    TileKinds kinds() const;
    TileKinds heldInFull() const;
    std::vector<int> tiles() const;
    std::string text() const;

    /// Four bits a digit, digit 0 lowest.
    constexpr std::uint64_t counts() const { return packed_ & ((std::uint64_t{1} << kSizeShift) - 1); }
    /// The counts of digits 0 to 4, and of 5 to 9, as numbers in base 5.
    constexpr std::size_t lowCode() const { return halfCode(packed_); }
    constexpr std::size_t highCode() const { return halfCode(packed_ >> 20); }
    bool operator==(const Hand&) const = default;

private:
    static constexpr int kSizeShift = 4 * kDigits;
    /// For each TileKinds, the bits that hold its counts.
    static constexpr auto kCountMasks = [] {
        std::array<std::uint64_t, 1U << kDigits> masks{};
        for (unsigned bits = 1; bits < masks.size(); ++bits)
            masks[bits] = masks[bits >> 1] << 4 | (bits % 2 == 1 ? 0xF : 0);
        return masks;
    }();

    static constexpr std::uint64_t tile(int digit) {
        return (std::uint64_t{1} << (4 * digit)) + (std::uint64_t{1} << kSizeShift);
    }
    static constexpr std::size_t halfCode(std::uint64_t counts) {
        const std::uint64_t pairs = (counts & 0xF0F0F) + 5 * (counts >> 4 & 0x0F0F);
        return (pairs & 0xFF) + 25 * (pairs >> 8 & 0xFF) + 625 * (pairs >> 16);
    }
    constexpr explicit Hand(std::uint64_t packed) : packed_(packed) {}

    std::uint64_t packed_ = 0;
};

/// Four of each digit in the tile range.
Hand fullSet(Options options);

/// Every hand of this size, sorted as text.
std::vector<Hand> allHands(int size, Options options);

} // namespace tablemate::majan
