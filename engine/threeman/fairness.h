#pragma once

#include "engine/threeman/rules.h"

#include <array>

namespace tablemate::threeman {

inline constexpr int kLowestTotal = 2;
inline constexpr int kTotals = 11;

/// How often each total came up, from 2 to 12.
struct DiceTally {
    std::array<int, kTotals> seen{};
    /// A blank roll is one that matched no rule. Leaving those out would make fair dice look loaded, so each is spread
    /// over the totals that it could have been.
    std::array<double, kTotals> blank{};

    void add(Dice dice);
    void addBlank(const RuleSet& rules, bool byThreeMan);
    DiceTally& operator+=(const DiceTally& more);

    int seenRolls() const;
    double rolls() const;
    /// Returns how many of rolls() would have this total with fair dice.
    double expected(int index) const;

    bool operator==(const DiceTally&) const = default;
};

/// Fewer rolls than this leave too few of the rarest totals for the test.
inline constexpr int kRollsToJudge = 180;

/// The chance that fair dice stray this far from the expected totals or further, by Pearson's chi-squared test. Returns
/// nothing for too few rolls.
std::optional<double> chanceIfFair(const DiceTally& tally);

} // namespace tablemate::threeman
