#pragma once

#include "engine/base/settings.h"
#include "ui/majan/ma_jan_page.h"

class QCheckBox;
class QComboBox;
class QStackedWidget;
class QTabBar;

namespace tablemate::ui {

/// Explore, Play, Browse and Practise, under one set of options.
class MaJanTab : public GameTab {
    Q_OBJECT

public:
    MaJanTab(Settings& settings, QAction* undo);

    /// The options and the page switch, for the window to put beside its tabs.
    QWidget* headerControls() const { return header_; }
    void continueFrom(const MaJanTab& former);
    void explore(const HandTiles& tiles);

    GameTab& pageInFront() override { return current(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Page : std::uint8_t { Explore, Play, Browse, Practise };

    MaJanPage& current() const;
    /// A page is made when it is first needed.
    MaJanPage& page(Page which);
    MaJanPage* makePage(Page which);
    void play(const majan::Position& position);
    void showCurrentPage();
    majan::Options options() const;
    void setOptions(majan::Options options);

    Settings& settings_;
    QAction* undo_;
    QWidget* header_;
    QComboBox* set_;
    QCheckBox* sevenPairs_;
    QTabBar* switch_;
    QStackedWidget* stack_;
    std::array<MaJanPage*, 4> pages_{};
};

} // namespace tablemate::ui
