#pragma once

#include "engine/base/settings.h"
#include "ui/widgets/painted_widgets.h"

#include <optional>

namespace tablemate::ui {

/// The hand's chance, the number of draws that it is for, and the model behind it.
class OddsStrip : public QWidget {
    Q_OBJECT

public:
    explicit OddsStrip(Settings& settings);

    int draws() const;
    /// Nothing while it is being worked out.
    void showChance(std::optional<double> chance);

Q_SIGNALS:
    void drawsChanged();

private:
    QLabel* chance_;
    QComboBox* draws_;
};

} // namespace tablemate::ui
