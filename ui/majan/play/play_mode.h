#pragma once

#include "engine/base/settings.h"
#include "ui/majan/ma_jan_page.h"
#include "ui/majan/play/grader.h"
#include "ui/majan/tile_keys.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class StatusCard;
class TileTable;

/// What a match and a deal played alone have in common: the table, the card beside it, the keys that discard and call,
/// and looking back at a turn.
class PlayMode : public MaJanPage {
    Q_OBJECT

public:
    /// The page puts these beside its switch.
    QWidget* controls() const { return controls_; }
    /// With the tiles that are chosen.
    virtual void startAnew() = 0;

    /// A game that is under way keeps its tiles. Any other gives way to one with these, once it is on screen.
    void setOptions(majan::Options options) override;
    bool handleKey(const QKeyEvent& key) override;

protected:
    /// `opposite` is as for a TileTable. `keptNote` says that the game keeps its tiles, which are its %1.
    PlayMode(const QString& name, QString keptNote, Settings& settings, majan::Options chosen, QWidget* opposite);

    /// The player's hand, as it is on screen.
    virtual const majan::PlayedHand& hand() const = 0;
    virtual bool isUnderWay() const = 0;
    /// Takes up the saved game if another window has carried it on.
    virtual void catchUp() = 0;
    /// Says whether the player may discard now. If not, it says why.
    virtual bool confirmDiscard() = 0;
    virtual void discard(int tile) = 0;
    virtual void call() = 0;
    /// Shows the status and the grades, which may have become known.
    virtual void refreshCard() = 0;

    majan::Options chosen() const { return chosen_; }
    void setControls(std::initializer_list<QWidget*> widgets);
    /// Call this after the hand has changed.
    void followHand();
    /// Grades the player's discards, and shows the turn that was clicked, or else `usual`. Returns whether it showed
    /// one.
    bool showGrades(std::optional<int> usual);
    /// The turn that gave most away, or else the last with a discard.
    std::optional<int> worstTurn() const;
    void showTurn(int turn);
    void showEvent(QShowEvent* event) override;

    TileTable& table() const { return *table_; }
    StatusCard& card() const { return *card_; }
    QPushButton& endButton() const { return *atEnd_; }
    const Grader& grader() const { return grader_; }

private:
    void tryDiscard(int tile);
    void followChoice();
    void showKeptTiles();

    QString keptNote_;
    majan::Options chosen_;
    bool isChoiceNew_ = false;
    Grader grader_;
    TileKeys keys_;
    std::optional<int> clickedTurn_;
    TileTable* table_;
    QPushButton* atEnd_;
    StatusCard* card_;
    QWidget* controls_;
    FitLabel* keptTiles_;
};

} // namespace tablemate::ui
