#pragma once

#include "engine/base/settings.h"
#include "ui/majan/ma_jan_page.h"

class QCheckBox;
class QComboBox;
class QStackedWidget;
class QTabBar;

namespace tablemate::ui {

class PlayPage;

/// Explore, Play, Browse and Practise. A deal keeps its own options, and the other pages share theirs.
class MaJanTab : public GameTab {
    Q_OBJECT

public:
    MaJanTab(Settings& settings, QAction* undo);

    /// The options and the page switch, for the window to put beside its tabs.
    QWidget* headerControls() const { return header_; }
    void continueFrom(const MaJanTab& former);
    void explore(const HandTiles& tiles);
    void dealAnew();

    GameTab& pageInFront() override { return current(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Page : std::uint8_t { Explore, Play, Browse, Practise };

    MaJanPage& current() const;
    /// A page is made when it is first needed.
    MaJanPage& page(Page which);
    MaJanPage* makePage(Page which);
    PlayPage& playPage();
    bool isPlaying() const;
    void play(const majan::Position& position);
    void showCurrentPage();
    /// As the selector has them, which is those of the page in front.
    majan::Options shownOptions() const;
    void showOptions();
    void followSelector();
    void share(majan::Options options);

    Settings& settings_;
    QAction* undo_;
    majan::Options shared_;
    bool isChosenSincePlay_ = false; ///< The selector was used on another page.
    QWidget* header_;
    QComboBox* set_;
    QCheckBox* sevenPairs_;
    QTabBar* switch_;
    QStackedWidget* stack_;
    std::array<MaJanPage*, 4> pages_{};
};

} // namespace tablemate::ui
