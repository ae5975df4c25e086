#pragma once

#include "engine/threeman/rules.h"

#include <utility>

namespace tablemate::threeman {

/// Stands for a blank roll among those that are held.
inline constexpr Dice kBlankDice{0, 0};

/// Dice that have been typed, and cannot be played yet.
struct HeldDice {
    std::vector<Dice> rolls; ///< They wait for a pick.
    std::vector<int> loose;  ///< These faces came after the rolls, and are not yet paired.

    bool operator==(const HeldDice&) const = default;
    bool isEmpty() const { return rolls.empty() && loose.empty(); }

    /// Makes rolls of the loose dice. Of an odd number the first is left over, and is returned. Otherwise that is 0.
    int pairUp() {
        const std::vector<int> faces = std::exchange(loose, {});
        for (std::size_t index = faces.size() % 2; index < faces.size(); index += 2)
            rolls.push_back({faces[index], faces[index + 1]});
        return faces.size() % 2 == 1 ? faces.front() : 0;
    }
};

} // namespace tablemate::threeman
