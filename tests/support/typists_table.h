#pragma once

namespace tablemate::test {

/// Six people who play Classic and enter it as people do, on the fake clock. Nobody answers an offer.
///
/// Rolls and picks come 3 to 10 s apart. Each is reported by the laptop alone, or by each of the laptop and two phones
/// half of the time and by at least one. A report's first key comes 0.3 to 2 s later, and at least 0.3 s after that
/// person's last. Either die may come first. The second follows in 0.15 to 0.9 s, or in 3% of reports in 2 to 3 s.
/// With slips, 1% of reports lack a key, and 1% repeat their last 80 to 250 ms later.
struct ModelTable {
    int devices = 1;
    bool slips = true;

    /// All but `rolls` count faults. A warning is a refusal or a call to pick, and not "Counted already" or the call
    /// for a second die, which people hear too often to look up for.
    struct Tally {
        int rolls = 0;
        int warnings = 0;
        int wrongWithWarning = 0; ///< Rolls that are wrong, missing or counted twice.
        int wrongInSilence = 0;
        int shifts = 0; ///< Runs of three or more wrong rolls.
    };

    Tally play(int rolls, unsigned seed) const;
};

} // namespace tablemate::test
