#pragma once

#include "engine/majan/tiles.h"

#include <algorithm>
#include <array>

namespace tablemate::majan {

/// The tiles of one suit in a hand, by rank: up to four of each digit. Small enough to pass by value.
class Suit {
public:
    constexpr Suit() = default;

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
    constexpr Suit with(int digit) const { return Suit(packed_ + tile(digit)); }
    constexpr Suit without(int digit) const { return Suit(packed_ - tile(digit)); }

    /// Adding needs room for every copy, and subtracting a part that the hand holds().
    constexpr Suit operator+(Suit more) const { return Suit(packed_ + more.packed_); }
    constexpr Suit operator-(Suit part) const { return Suit(packed_ - part.packed_); }

    constexpr bool holds(Suit part) const {
        // Counts use three bits, so the fourth bit of each survives the subtraction unless the part has more.
        constexpr std::uint64_t kGuards = 0x88'8888'8888;
        return (((counts() | kGuards) - part.counts()) & kGuards) == kGuards;
    }

    /// Needs a hand that is not empty.
    constexpr int lowest() const { return std::min(std::countr_zero(counts()) / 4, kDigits - 1); }
    /// The digits of which it holds at least so many.
    constexpr TileKinds kinds(int copies = 1) const {
        // Adding to every count at once carries into its top bit; three folds then pack those bits together.
        std::uint64_t bits = (counts() + 0x11'1111'1111 * static_cast<std::uint64_t>(8 - copies)) >> 3 & 0x11'1111'1111;
        bits = (bits | bits >> 3) & 0x03'0303'0303;
        bits = (bits | bits >> 6) & 0x0F'000F'000F;
        return TileKinds((bits | bits >> 12 | bits >> 24) & 0x3FF);
    }

    /// The counts take four bits for each digit, with digit 0 lowest.
    constexpr std::uint64_t counts() const { return packed_ & ((std::uint64_t{1} << kSizeShift) - 1); }
    /// The counts of digits 0 to 4, and of 5 to 9, as numbers in base 5.
    constexpr std::size_t lowCode() const { return halfCode(packed_); }
    constexpr std::size_t highCode() const { return halfCode(packed_ >> 20); }
    bool operator==(const Suit&) const = default;

private:
    static constexpr int kSizeShift = 4 * kDigits;
    /// This holds a mask for each TileKinds, of the bits that hold its counts.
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
    constexpr explicit Suit(std::uint64_t packed) : packed_(packed) {}

    std::uint64_t packed_ = 0;
};

/// Lists every way to hold `size` tiles of these ranks, sorted as text.
std::vector<Suit> allSuits(int size, TileKinds ranks);

/// Sets, and a pair if `size` calls for one. Includes those that need a fifth copy, and may list one more than once.
std::vector<Suit> finishedSuits(int size, TileKinds ranks, bool hasRuns);

} // namespace tablemate::majan
