#pragma once

#include "engine/majan/review.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class TileStrip;

/// The card that says what to do next in a deal, and how it stands against par.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard();

    void showDeal(const majan::Deal& deal, const majan::Review& review);
    /// It stands until the deal is next shown.
    void tell(const QString& text, Tone tone);

Q_SIGNALS:
    void drawClicked();
    void winCalled();

private:
    void showStep(const majan::Deal& deal, const majan::Review& review);

    FitLabel* status_;
    FitLabel* detail_;
    FitLabel* par_;
    QPushButton* draw_;
    QPushButton* call_;
    TileStrip* river_;
};

} // namespace tablemate::ui
