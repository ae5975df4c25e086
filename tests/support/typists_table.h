#pragma once

namespace tablemate::test {

/// One typist who enters rolls as people do, on the fake clock, under rules with no picks. Nobody answers an offer.
///
/// Rolls land 3 to 10 s apart. The first die is typed 0.3 to 2 s later, and one to two paces after the last key at the
/// earliest. The second follows a pace later, give or take 40%. At a pace under 2 s, 3% of rolls take 2 to 3 s instead.
/// With slips, 1% of rolls lack a key, and 1% repeat their last key 80 to 250 ms later.
struct TypistsTable {
    int pace = 700; ///< In milliseconds.
    bool slips = true;

    /// Each is a count in 1,000 rolls.
    struct Rates {
        double wrong = 0;    ///< Rolls that were saved and never rolled.
        double warnings = 0; ///< Of a die left over, or of dice out of step.
        double nags = 0;     ///< Calls for a second die.
    };

    Rates play(int rolls, unsigned seed) const;
};

} // namespace tablemate::test
