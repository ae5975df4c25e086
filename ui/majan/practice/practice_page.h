#pragma once

#include "ui/majan/ma_jan_page.h"
#include "ui/majan/practice/trainer.h"
#include "ui/majan/tile_keys.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class Comparison;
class Rack;
class TilePad;

/// The page that asks "Which digits win?" and "Which discard?"
class PracticePage : public MaJanPage {
    Q_OBJECT

public:
    PracticePage(Settings& settings, majan::Options options);

    void setOptions(majan::Options options) override;
    bool handleKey(const QKeyEvent& key) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    QWidget* makeAskingCard();
    void advance();
    void showHand();
    void refresh();
    void refreshClock();
    void refreshMarks();
    void refreshComparison();
    void compare(int discard);

    Trainer trainer_;
    TileKeys keys_;
    QComboBox* kind_ = nullptr;
    QComboBox* size_ = nullptr;
    QComboBox* difficulty_ = nullptr;
    QPushButton* more_ = nullptr;
    QPushButton* sheet_ = nullptr;
    QPushButton* round_ = nullptr;
    QLabel* scores_ = nullptr;
    Rack* rack_;
    FitLabel* clock_;
    FitLabel* question_ = nullptr;
    TilePad* pad_ = nullptr;
    Comparison* comparison_ = nullptr;
    QPushButton* skip_ = nullptr;
    QPushButton* explore_ = nullptr;
    QPushButton* check_ = nullptr;
};

} // namespace tablemate::ui
