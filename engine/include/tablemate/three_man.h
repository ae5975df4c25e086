#pragma once

#include <vector>

namespace tablemate {

/// Scores a whole game of Classic Three Man.
///
/// `rolls1[i]` and `rolls2[i]` are the dice of roll i, rolls for points included. Each pick takes the next of
/// `pickValues`, which wraps round. The `n` players sit in seats 0 to n-1.
///
/// Both functions throw std::invalid_argument unless the roll lists are equally long and hold 1 to 200,000 dice
/// from 1 to 6, `pickValues` holds at least one seat and only seats, and `n` is 2 to 20.
class ThreeMan {
public:
    /// The seat with the fewest points; the lowest such seat in a tie.
    int whoWins(const std::vector<int>& rolls1, const std::vector<int>& rolls2, const std::vector<int>& pickValues,
                int n) const;

    /// The final points of each seat.
    std::vector<int> points(const std::vector<int>& rolls1, const std::vector<int>& rolls2,
                            const std::vector<int>& pickValues, int n) const;
};

} // namespace tablemate
