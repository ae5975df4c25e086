#pragma once

#include "ui/majan/tiles/painting.h"

namespace tablemate::ui {

/// Says how a hand stands, and shows its waits or its helpful digits.
class VerdictCard : public Card {
    Q_OBJECT

public:
    VerdictCard();

    /// `chosenWait` is the wait that the list is filtered by, or -1.
    void showHand(majan::Hand hand, majan::Options options, int chosenWait);
    void showError(const QString& message);

Q_SIGNALS:
    void waitClicked(int digit);
    void drawClicked(int digit);

private:
    void showWaiting(majan::Hand hand, majan::Options options, int chosenWait);
    void showFull(majan::Hand hand, majan::Options options);
    void hideDigits();
    void say(const QString& verdict, const QString& detail);

    FitLabel* verdict_;
    FitLabel* detail_;
    std::array<TileButton*, majan::kDigits> digits_{};
    QBoxLayout* digitRow_;
};

} // namespace tablemate::ui
