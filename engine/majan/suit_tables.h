#pragma once

#include "engine/majan/suit.h"

#include <unordered_map>

namespace tablemate::majan {

/// What one suit of real tiles can do for a hand, and what several can do together.
///
/// A *profile* says how many tiles are of use towards each goal: no sets to four, with the pair or without. All the
/// ways to hold a suit have only a few hundred profiles between them, so adding two suits is a look-up as well.
class SuitTables {
public:
    using Profile = std::uint16_t;

    /// The tables are built on first use.
    static const SuitTables& get();

    /// The counts of ranks 1 to 9 as a number in base 5. A tile more or less changes it by codeOfRank().
    static constexpr int codeOf(Suit suit) {
        return static_cast<int>(suit.lowCode() / 5 + suit.highCode() * kPowers[5]);
    }
    static constexpr int codeOfRank(int rank) { return kPowers[static_cast<std::size_t>(rank)]; }

    /// These need at most 14 tiles in all. A fifth copy gives a profile that means nothing.
    Profile profileOf(int suit, int code) const {
        return (suit == kHonours ? honours_ : numbers_)[static_cast<std::size_t>(code)];
    }
    Profile together(Profile one, Profile other) const { return sums_[one * uses_.size() + other]; }
    /// Tabulates, by one suit's profile, how many tiles it and the `others` lack for so many sets and a pair.
    const std::uint8_t* lackingBeside(Profile others, int sets) const {
        return &lacking_[(static_cast<std::size_t>(sets) * uses_.size() + others) * ofOneSuit_];
    }

private:
    using Uses = std::array<std::uint8_t, 16>; ///< It is indexed by goal, and padded to fill one vector register.
    struct UsesHash {
        std::size_t operator()(const Uses& uses) const;
    };
    static constexpr std::array kPowers{0, 1, 5, 25, 125, 625, 3'125, 15'625, 78'125, 390'625, 1'953'125};
    static constexpr int kMostSets = 4;
    static constexpr std::size_t goalOf(int sets, int pairs) {
        return static_cast<std::size_t>(sets) * 2 + static_cast<std::size_t>(pairs);
    }

    SuitTables();
    Profile profileFor(const Uses& uses);
    std::vector<std::uint8_t> tableFor(int highestRank, bool hasRuns);
    Profile add(Profile one, Profile other);

    std::vector<Uses> uses_;
    std::unordered_map<Uses, Profile, UsesHash> profiles_;
    /// The profiles of single suits are numbered before any sum, which keeps them below 256.
    std::vector<std::uint8_t> numbers_;
    std::vector<std::uint8_t> honours_;
    std::size_t ofOneSuit_; ///< How many profiles single suits have.
    std::vector<Profile> sums_;
    std::vector<std::uint8_t> lacking_;
};

} // namespace tablemate::majan
