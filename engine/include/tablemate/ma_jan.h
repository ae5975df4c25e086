#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tablemate {

/// Answers questions about a hand, given as digits in any order. Safe to use from several threads.
///
/// With Tiles::Full, each digit here is a tile(), of three suits and honours. Seven pairs and thirteen orphans then
/// always count, groups carry their suit, as in "(123m)(11z)[46p]", and a chance is for 1 to 18 draws.
///
/// Every function throws std::invalid_argument for a digit outside the tile range, a fifth copy, or a hand of the
/// wrong size: groupings() and discards() take 2, 5, 8, 11 or 14 tiles, and the others take 1, 4, 7, 10 or 13.
class MaJan {
public:
    enum class Tiles : std::uint8_t { ZeroToNine, OneToNine, Full };
    enum class SevenPairs : std::uint8_t { Off, On };

    enum class Suit : std::uint8_t { Characters = 1, Dots, Bamboo, Honours };
    /// `rank` is 1 to 9. Honours are 1 to 7: east, south, west, north, white, green and red. 5 of dots is 25.
    static constexpr int tile(Suit suit, int rank) { return 10 * static_cast<int>(suit) + rank; }

    MaJan() = default;
    explicit MaJan(Tiles tiles, SevenPairs sevenPairs = SevenPairs::Off) : tiles_(tiles), sevenPairs_(sevenPairs) {}

    /// Every arrangement that one more tile would finish, such as "(111)(33)(444)(555)[22]", sorted as text.
    /// Those that only an exhausted digit finishes are included.
    std::vector<std::string> arrangements(const std::vector<int>& hand) const;

    /// The digits that finish the hand and of which a copy is still to be had, in rising order.
    std::vector<int> waits(const std::vector<int>& hand) const;

    /// The digits that would finish an arrangement if the hand did not hold all four.
    std::vector<int> exhausted(const std::vector<int>& hand) const;

    /// The fewest swaps until the hand has a wait.
    int distance(const std::vector<int>& hand) const;

    /// The draws that lower the distance. For a ready hand, its waits.
    std::vector<int> helpful(const std::vector<int>& hand) const;

    /// Lists every way to read a finished hand, sorted as text. The list is empty if it is not finished.
    std::vector<std::string> groupings(const std::vector<int>& hand) const;

    /// The exact chance, from 0 to 1, of finishing within `draws` draws (1 to 6) under the best discards. The wall is
    /// four of each digit, less the hand and the tiles `seen` elsewhere. Discards never return to it.
    ///
    /// With full tiles and more than 4 draws it is an estimate of a floor, and the same call always gives the same one.
    double chance(const std::vector<int>& hand, int draws, const std::vector<int>& seen = {}) const;

    /// The standard error of chance(), or 0 where that is exact.
    double chanceError(const std::vector<int>& hand, int draws, const std::vector<int>& seen = {}) const;

    struct Discard {
        int digit;
        double chance; ///< This is for the hand that it leaves, with the discard seen.
        double chanceError = 0;
    };

    /// Lists every discard, best first.
    std::vector<Discard> discards(const std::vector<int>& hand, int draws, const std::vector<int>& seen = {}) const;

private:
    Tiles tiles_ = Tiles::ZeroToNine;
    SevenPairs sevenPairs_ = SevenPairs::Off;
};

} // namespace tablemate
