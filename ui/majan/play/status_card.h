#pragma once

#include "engine/majan/deal.h"
#include "ui/majan/play/grader.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class TileStrip;

/// The card that says what to do next in a deal, and how it stands against par.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard();

    /// `atBest` is the deal as the advice plays it, once that is known.
    void showDeal(const majan::Deal& deal, int par, const Grader& grader, const std::optional<majan::Deal>& atBest);
    /// It stands until the deal is next shown.
    void tell(const QString& text, Tone tone);

Q_SIGNALS:
    void drawClicked();
    void winCalled();

private:
    void showStep(const majan::Deal& deal, int par, const Grader& grader, const std::optional<majan::Deal>& atBest);

    FitLabel* status_;
    FitLabel* detail_;
    FitLabel* par_;
    QPushButton* draw_;
    QPushButton* call_;
    TileStrip* river_;
};

} // namespace tablemate::ui
