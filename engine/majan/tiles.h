#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace tablemate::majan {

inline constexpr int kDigits = 10;
inline constexpr int kCopies = 4;
inline constexpr int kFullHand = 13;
inline constexpr int kMaxTiles = 14;

// A tile is ten times its suit plus its rank. The digit games have suit 0 alone, so there a tile is its digit.
inline constexpr int kDigitSuit = 0;
inline constexpr int kCharacters = 1;
inline constexpr int kDots = 2;
inline constexpr int kBamboo = 3;
inline constexpr int kHonours = 4; ///< East, south, west, north, white, green and red.
inline constexpr int kSuits = 5;
inline constexpr int kTiles = kSuits * kDigits; ///< Every tile's number is below this.

constexpr int tileOf(int suit, int rank) {
    return suit * kDigits + rank;
}
constexpr int suitOf(int tile) {
    return tile / kDigits;
}
constexpr int rankOf(int tile) {
    return tile % kDigits;
}
/// Where a hand is written or shown, a real tile of rank 0 is a red five. The rules know only the plain one.
constexpr int withoutRed(int tile) {
    return suitOf(tile) != kDigitSuit && rankOf(tile) == 0 ? tile + 5 : tile;
}
/// Says whether the next two tiles are of its suit, and that suit has runs.
constexpr bool beginsRun(int tile) {
    return suitOf(tile) != kHonours && rankOf(tile) + 2 < kDigits;
}

/// Writes the tiles in the order given, as "147" or "123m44p".
std::string textOf(const std::vector<int>& tiles);

/// Some different tiles, which a loop visits in rising order.
class TileKinds {
public:
    struct Iterator {
        std::uint64_t bits;
        constexpr int operator*() const { return std::countr_zero(bits); }
        constexpr void operator++() { bits &= bits - 1; }
        bool operator==(const Iterator&) const = default;
    };

    constexpr TileKinds() = default;
    constexpr explicit TileKinds(std::uint64_t bits) : bits_(bits) {}
    static constexpr TileKinds of(int tile) { return TileKinds(std::uint64_t{1} << tile); }
    static constexpr TileKinds between(int first, int last) { return TileKinds(of(last + 1).bits_ - of(first).bits_); }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(int tile) const { return (bits_ >> tile & 1U) != 0; }
    constexpr TileKinds operator|(TileKinds other) const { return TileKinds(bits_ | other.bits_); }
    constexpr TileKinds operator&(TileKinds other) const { return TileKinds(bits_ & other.bits_); }
    constexpr TileKinds operator-(TileKinds other) const { return TileKinds(bits_ & ~other.bits_); }
    constexpr TileKinds toggled(int tile) const { return TileKinds(bits_ ^ of(tile).bits_); }

    /// The ranks that it has of one suit, and the reverse.
    constexpr TileKinds ranksOf(int suit) const {
        return TileKinds(bits_ >> tileOf(suit, 0)) & between(0, kDigits - 1);
    }
    constexpr TileKinds inSuit(int suit) const { return TileKinds(bits_ << tileOf(suit, 0)); }

    constexpr Iterator begin() const { return {bits_}; }
    static constexpr Iterator end() { return {0}; }
    std::vector<int> list() const;
    bool operator==(const TileKinds&) const = default;

private:
    std::uint64_t bits_ = 0;
};

constexpr TileKinds inEachNumberSuit(TileKinds ranks) {
    return ranks.inSuit(kCharacters) | ranks.inSuit(kDots) | ranks.inSuit(kBamboo);
}

inline constexpr TileKinds kHonourTiles = TileKinds::between(1, 7).inSuit(kHonours);
inline constexpr TileKinds kRealTiles = inEachNumberSuit(TileKinds::between(1, 9)) | kHonourTiles;
inline constexpr TileKinds kOrphans = inEachNumberSuit(TileKinds::of(1) | TileKinds::of(9)) | kHonourTiles;

/// The tiles that are played with, four of each. These are saved by number.
enum class TileSet : std::uint8_t { ZeroToNine, OneToNine, Full };

struct Options {
    TileSet set = TileSet::ZeroToNine;
    bool sevenPairs = false; ///< With full tiles they always count, and this stays false.

    constexpr bool isFull() const { return set == TileSet::Full; }
    /// Says whether a tile is written, typed and laid out with its suit.
    constexpr bool hasSuits() const { return isFull(); }
    constexpr bool countsSevenPairs() const { return sevenPairs || isFull(); }
    constexpr bool countsOrphans() const { return isFull(); }
    /// Says whether it has mahjong's called sets, furiten and names of shapes.
    constexpr bool hasMahjongCustoms() const { return isFull(); }
    /// Says whether a hand is so slow to finish that advice looks over all its draws, and estimates the chance.
    constexpr bool hasLongHands() const { return isFull(); }
    /// The lowest rank.
    constexpr int lowest() const { return set == TileSet::ZeroToNine ? 0 : 1; }
    constexpr TileKinds kinds() const { return isFull() ? kRealTiles : TileKinds::between(lowest(), kDigits - 1); }
    constexpr bool allows(int tile) const { return tile >= 0 && tile < kTiles && kinds().contains(tile); }
    /// How many runs the tile can be part of: 0 for an honour, and 3 in the middle of a suit.
    constexpr int reachOf(int tile) const {
        return suitOf(tile) == kHonours ? 0 : std::min({rankOf(tile) - lowest() + 1, kDigits - rankOf(tile), 3});
    }
    bool operator==(const Options&) const = default;
};

} // namespace tablemate::majan
