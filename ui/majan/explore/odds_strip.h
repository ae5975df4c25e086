#pragma once

#include "engine/base/settings.h"
#include "engine/majan/advice.h"
#include "ui/widgets/painted_widgets.h"

#include <optional>

namespace tablemate::ui {

struct Odds {
    majan::Chance chance;                          ///< If a discard is due, this is after the best one.
    std::vector<majan::Advice> discards;           ///< An unfinished hand that awaits a discard has these.
    std::optional<std::vector<majan::Swap>> swaps; ///< A hand that awaits a draw gets these later.
    bool isOutOfReach = false;                     ///< It lacks more tiles than there are draws.
};

/// These throw Cancelled as the horizon says. The swaps take far longer than the rest.
Odds oddsOf(const majan::Position& position, const majan::Horizon& horizon);
Odds withSwaps(Odds odds, const majan::Position& position, const majan::Horizon& horizon);

/// The hand's chance, and the number of draws that it is for.
class OddsStrip : public QWidget {
    Q_OBJECT

public:
    explicit OddsStrip(Settings& settings);

    int draws() const;
    /// The digit games keep the draws that were last chosen. Full tiles go by the `turns` that have been played.
    void setHand(majan::Options options, int turns);
    /// `odds` is empty while they are being worked out.
    void showOdds(const std::optional<Odds>& odds);

Q_SIGNALS:
    void drawsChanged();

private:
    QLabel* chance_;
    QLabel* kind_;
    QComboBox* draws_;
    Settings& settings_;
    majan::Options options_;
    int turns_ = 0;
};

} // namespace tablemate::ui
