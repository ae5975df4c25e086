#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/majan/explore/hand_odds.h"
#include "ui/majan/tiles/grouped_hand.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The card that says how a hand stands, and what the tile under the pointer would do for it.
class VerdictCard : public Card {
    Q_OBJECT

public:
    explicit VerdictCard(const HandModel& model);

    void showHand();
    /// Names the best discard, if one is due. Nothing while the odds are being worked out.
    void showOdds(const std::optional<Odds>& odds);
    /// The hand with a tile of the pad, or nothing once none is pointed at.
    void showTrial(const std::optional<GroupedHand>& trial);
    void showError(const QString& message);

private:
    void showWaiting();
    void showFinished();
    QString progressOf(const GroupedHand& hand) const;
    QString outcomeOf(const GroupedHand& trial) const;
    QString warning() const;
    void say(const QString& verdict, const QString& detail, const QString& core = {}, const QString& warning = {});

    const HandModel& model_;
    FitLabel* verdict_;
    FitLabel* detail_;
    FitLabel* core_;
    FitLabel* warning_;
    FitLabel* trial_;
};

} // namespace tablemate::ui
