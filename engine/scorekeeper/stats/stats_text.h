#pragma once

#include "engine/scorekeeper/stats/tally.h"

namespace tablemate::threeman {

/// History in words, for the window and the command line.
class StatsText {
    Q_DECLARE_TR_FUNCTIONS(StatsText)

public:
    static QStringList headings();
    /// A person's row under those headings.
    static QStringList cells(const PersonTally& tally);

    /// "3 games. Wins: Ana 2, Ben 1". Nothing if none was finished.
    static QString winsOver(GameSpan games, const People& people);
    /// "Ana 12, Ben 15"
    static QString scores(const GameSummary& game);
    static QString diceVerdict(const DiceTally& dice);
};

} // namespace tablemate::threeman
