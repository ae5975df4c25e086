#pragma once

#include "ui/majan/ma_jan_page.h"
#include "ui/majan/play/deal_model.h"
#include "ui/majan/tile_keys.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class AdviceList;
class Rack;
class ReviewStrip;
class TilePad;
class TileStrip;
class TurnList;

/// One deal, drawn and discarded to its end.
class PlayPage : public MaJanPage {
    Q_OBJECT

public:
    PlayPage(Settings& settings, majan::Options options, QAction* undo);

    /// Draws to this hand, or deals anew if it is empty.
    void playFrom(const majan::Position& position);

    void setOptions(majan::Options options) override;
    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override { return model_.canUndo(); }
    bool canRedo() const override { return model_.canRedo(); }
    void undo() override { model_.undo(); }
    void redo() override { model_.redo(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum Tab : std::uint8_t { TurnsTab, AdviceTab };

    QLayout* makeControls(QAction* undo);
    QLayout* makeStatus();
    QWidget* makeTurns();
    void followOptions();
    void openNumber();
    void explore();
    void draw();
    void discard(int tile);
    void refresh();
    void refreshStatus();
    void refreshAdvice();
    void tell(const QString& text, Tone tone);

    majan::Options options_;
    DealModel model_;
    TileKeys keys_;
    Rack* rack_;
    Card* felt_ = nullptr;
    QLineEdit* number_ = nullptr;
    FitLabel* status_ = nullptr;
    FitLabel* detail_ = nullptr;
    FitLabel* wallTitle_ = nullptr;
    TilePad* wall_ = nullptr;
    TileStrip* river_ = nullptr;
    ReviewStrip* review_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QPushButton* again_ = nullptr;
    TurnList* turns_ = nullptr;
    AdviceList* advice_ = nullptr;
};

} // namespace tablemate::ui
