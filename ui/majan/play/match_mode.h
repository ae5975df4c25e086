#pragma once

#include "ui/majan/play/match_model.h"
#include "ui/majan/play/play_mode.h"

class QCheckBox;

namespace tablemate::ui {

/// A match against the computer. Moves are made at once, and the table shows them one after another.
class MatchMode : public PlayMode {
    Q_OBJECT

public:
    MatchMode(Settings& settings, majan::Options chosen);

    /// There is no undo, so a match that is under way is given up through a menu.
    void startAnew() override;

    bool handleKey(const QKeyEvent& key) override;
    void explainDisabled(const QAction& command) override;

protected:
    const majan::PlayedHand& hand() const override { return shown_.round().hand(majan::Side::Player); }
    bool isUnderWay() const override { return !model_.match().moves().empty() && !model_.match().winner(); }
    void catchUp() override { model_.catchUp(); }
    bool confirmDiscard() override;
    void discard(int tile) override { play({majan::Move::Kind::Discard, tile}); }
    void call() override;
    void refreshCard() override;

private:
    void start();
    /// Says whether the screen shows the match as it stands, with a move due from the player. If not, it skips ahead.
    bool confirmTurn();
    void draw();
    void goOn();
    void play(majan::Move move);
    void setHints(bool areOn);

    bool isBehind() const { return shown_.moves().size() < model_.match().moves().size(); }
    void showAtOnce();
    void showMoves();
    void showNextMove();
    void skip();
    void refresh();
    bool isHintingAtWin() const;
    void showRacks();
    void showHints();
    void showEndOf(majan::Side side);

    Settings& settings_;
    MatchModel model_;
    majan::Match shown_;      ///< The match as far as the table has shown it.
    bool isSkipping_ = false; ///< It holds until the player's next move.
    QComboBox* opponent_;
    QCheckBox* hints_;
    QPushButton* newMatch_;
};

} // namespace tablemate::ui
