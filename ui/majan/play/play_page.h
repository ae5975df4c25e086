#pragma once

#include "ui/majan/ma_jan_page.h"
#include "ui/majan/play/deal_model.h"
#include "ui/majan/play/grader.h"
#include "ui/majan/tile_keys.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class AdviceList;
class Rack;
class StatusCard;
class TurnList;
class WallStrip;

/// One deal, drawn and discarded to its end.
class PlayPage : public MaJanPage {
    Q_OBJECT

public:
    PlayPage(Settings& settings, majan::Options options, QAction* undo);

    /// Draws to this hand, or deals anew if it is empty.
    void playFrom(const majan::Position& position);
    majan::Options options() const { return model_.deal().start().options; }
    void dealAnew(majan::Options options) { model_.startRandom(options); }
    /// Deals anew, and says why.
    void changeOptions(majan::Options options);
    /// The same, unless the deal has them already or is under way.
    void suggest(majan::Options options);

    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override { return model_.canUndo(); }
    bool canRedo() const override { return model_.canRedo(); }
    void undo() override { model_.undo(); }
    void redo() override { model_.redo(); }

Q_SIGNALS:
    void dealChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab : std::uint8_t { TurnsTab, AdviceTab };

    QLayout* makeControls(QAction* undo);
    QWidget* makeTurns();
    void openNumber();
    void explore();
    void draw();
    /// Whether a tile has been drawn and the deal goes on. If not, it says why.
    bool confirmDrawn();
    void discard(int tile);
    void call();
    void refresh();
    void refreshGrades();

    DealModel model_;
    Grader grader_;
    std::optional<majan::Deal> atBest_;
    LatestJob atBestJob_;
    TileKeys keys_;
    Rack* rack_;
    WallStrip* wall_;
    StatusCard* status_;
    Card* felt_ = nullptr;
    QLineEdit* number_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QPushButton* again_ = nullptr;
    TurnList* turns_ = nullptr;
    AdviceList* advice_ = nullptr;
};

} // namespace tablemate::ui
