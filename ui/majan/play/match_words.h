#pragma once

#include "engine/majan/match.h"

#include <QCoreApplication>

namespace tablemate::ui {

/// What the card beside the table says of a match. While a hand goes on, nothing here depends on who could win.
class MatchWords {
    Q_DECLARE_TR_FUNCTIONS(MatchWords)

public:
    static QString status(const majan::Match& match);
    /// What to do next, or how the hand ended.
    static QString detail(const majan::Match& match);
    static QString record(majan::Opponent opponent, int won, int lost, bool usedHints);

private:
    static QString ending(const majan::Round& round);
};

} // namespace tablemate::ui
