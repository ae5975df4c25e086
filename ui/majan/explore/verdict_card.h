#pragma once

#include "engine/majan/arrangement.h"
#include "ui/majan/explore/hand_model.h"
#include "ui/majan/explore/hand_odds.h"
#include "ui/majan/tiles/tile_button.h"

class QGridLayout;

namespace tablemate::ui {

class RovingFocus;

/// The card that says how a hand stands, with its waits or its helpful tiles.
class VerdictCard : public Card {
    Q_OBJECT

public:
    explicit VerdictCard(const HandModel& model);

    /// `chosenWait` is the wait that the list is filtered by, or -1.
    void showHand(int chosenWait);
    /// Names the best discard, if one is due. Nothing while the odds are being worked out.
    void showOdds(const std::optional<Odds>& odds);
    void showError(const QString& message);

Q_SIGNALS:
    void waitClicked(int tile);
    void drawClicked(int tile);

private:
    void showWaiting(int chosenWait);
    void showFull();
    void showTiles(const std::vector<majan::Arrangement>& all, int chosenWait);
    QString warningFor(const std::vector<majan::Arrangement>& all) const;
    void hideTiles();
    void say(const QString& verdict, const QString& detail, const QString& core = {}, const QString& warning = {});

    const HandModel& model_;
    FitLabel* verdict_;
    FitLabel* detail_;
    FitLabel* core_;
    FitLabel* warning_;
    QList<TileButton*> tiles_;
    QGridLayout* tileRows_;
    RovingFocus* roving_ = nullptr;
};

} // namespace tablemate::ui
