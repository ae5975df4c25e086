#pragma once

#include "engine/base/settings.h"
#include "ui/majan/explore/hand_odds.h"
#include "ui/widgets/painted_widgets.h"

#include <optional>

namespace tablemate::ui {

/// The hand's chance, and the number of draws that it is for.
class OddsStrip : public QWidget {
    Q_OBJECT

public:
    explicit OddsStrip(Settings& settings);

    int draws() const;
    /// The digit games keep the draws that were last chosen. Full tiles go by the `turns` that have been played.
    void setHand(majan::Options options, int turns);
    /// Nothing while it is being worked out.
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
