#pragma once

#include "engine/base/settings.h"
#include "ui/majan/explore/hand_odds.h"
#include "ui/widgets/painted_widgets.h"

#include <optional>

namespace tablemate::ui {

/// The hand's chance, the number of draws that it is for, and the model behind it.
class OddsStrip : public QWidget {
    Q_OBJECT

public:
    explicit OddsStrip(Settings& settings);

    int draws() const;
    void setOptions(majan::Options options);
    /// Nothing while it is being worked out.
    void showOdds(const std::optional<Odds>& odds);

Q_SIGNALS:
    void drawsChanged();

private:
    QLabel* chance_;
    QComboBox* draws_;
    FitLabel* model_;
    Settings& settings_;
};

} // namespace tablemate::ui
