#pragma once

#include "engine/majan/advice.h"
#include "engine/majan/played_hand.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class Comparison;
class TileLabel;

/// The card beside the table. It says what to do next, and shows one hand or one turn in tiles.
class StatusCard : public Card {
    Q_OBJECT

public:
    /// `atEnd` is the button that follows a finished hand.
    explicit StatusCard(QPushButton* atEnd);

    void showStatus(const QString& status, const QString& detail, Tone tone = Tone::Normal);
    /// Shows the text in place of the detail, until the next showStatus().
    void showMessage(const QString& text, Tone tone);

    void showExample(majan::Options options, const QString& heading = {});
    /// `tiles` follow the title.
    void showHand(const QString& title, const std::vector<int>& tiles, const majan::Hand& hand, majan::Options options);
    /// The hand that was kept beside the best one. For a turn with no discard yet, that is the advice. `ranked` is
    /// empty while it is being worked out.
    void showTurn(int number, const majan::Turn& turn, const std::vector<majan::Advice>& ranked);

private:
    FitLabel* status_;
    FitLabel* detail_;
    TileLabel* turn_;
    Comparison* comparison_;
};

} // namespace tablemate::ui
