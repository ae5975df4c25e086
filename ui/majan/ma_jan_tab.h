#pragma once

#include "ui/common/game_tab.h"
#include "ui/majan/explore/hand_model.h"

class QCheckBox;
class QStackedWidget;
class QTabBar;

namespace tablemate::ui {

class BrowsePage;
class ExplorePage;
class PracticePage;
class Preferences;

/// Explore, Browse and Practise, under one set of options.
class MaJanTab : public GameTab {
    Q_OBJECT

public:
    explicit MaJanTab(Preferences& preferences);

    /// The options and the page switch, for the window to put beside its tabs.
    QWidget* headerControls() const { return header_; }
    void explore(const std::vector<int>& tiles);

    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override { model_.undo(); }
    void redo() override { model_.redo(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Page : std::uint8_t { Explore, Browse, Practise };

    void showPage(int page);
    void applyOptions();

    Preferences& preferences_;
    HandModel model_;
    QWidget* header_;
    QCheckBox* oneToNine_;
    QCheckBox* sevenPairs_;
    QTabBar* switch_;
    QStackedWidget* pages_;
    ExplorePage* explore_;
    BrowsePage* browse_ = nullptr;
    PracticePage* practice_ = nullptr;
};

} // namespace tablemate::ui
