#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "ui/threeman/files/exports.h"
#include "ui/threeman/files/game_files.h"
#include "ui/threeman/past_games/past_games_page.h"
#include "ui/threeman/screens/replay_screen.h"
#include "ui/threeman/sharing/share_dialog.h"
#include "ui/threeman/three_man_actions.h"
#include "ui/widgets/game_tab.h"

class QStackedWidget;

namespace tablemate::ui {

class PastGamesPage;
class PlayScreen;
class ScenarioPage;
class ScoreboardWindow;
class SetupPage;

/// The tab that holds the pages of Three Man. The live game stays as it is behind whichever is shown.
class ThreeManTab : public GameTab {
    Q_OBJECT

public:
    ThreeManTab(threeman::Scorekeeper& scorekeeper, phone::Sharing& sharing, Settings& settings, QAction* windowUndo,
                QAction* windowRedo);
    ~ThreeManTab() override;
    Q_DISABLE_COPY_MOVE(ThreeManTab)

    const ThreeManActions& commands() const { return actions_; }
    /// The window lays these out beside its tabs.
    QWidget* headerControls() const { return headerControls_; }
    GameFiles& files() { return files_; }

    /// Shows the last game, else the set-up.
    void resume();
    void startGame(const threeman::Setup& setup);
    void saveUnsavedElsewhere();
    /// Explains the rules that are on screen, or else those in play.
    void showHowToPlay();

    /// These return null unless such a page is being shown.
    GameScreen* shownScreen() const;
    PlayScreen* shownPlayScreen() const;
    void setInFront(bool inFront);
    void setAcrossTheTable(bool across);

    GameTab& pageInFront() override;
    bool handleKey(const QKeyEvent& key) override;

Q_SIGNALS:
    void pageChanged();

private:
    void connectActions();
    void refreshActions();
    void showPage(QWidget* page);
    void showGameOrSetup();
    void hostLiveGame();
    void showSetup();
    void showScenarios();
    void showPastGames();
    void showScoreboard(bool shown);
    void watch(threeman::Timeline timeline, ReplayScreen::Kind kind);
    void playScenario(const threeman::Scenario& scenario);

    threeman::Scorekeeper& scorekeeper_;
    phone::Sharing& sharing_;
    Settings& settings_;
    ThreeManActions actions_;
    Notices* notices_;
    GameFiles files_;
    Exports exports_;
    PastGamesLoader loader_;
    SharingControls phones_;
    QWidget* gameButtons_;
    QWidget* headerControls_;
    QWidget* farControls_; ///< In full screen, where the window has no header.
    QStackedWidget* pages_;
    PlayScreen* live_ = nullptr;
    ReplayScreen* watched_ = nullptr;
    SetupPage* setup_ = nullptr;
    ScenarioPage* scenarios_ = nullptr;
    PastGamesPage* pastGames_ = nullptr;
    std::unique_ptr<ScoreboardWindow> scoreboard_;
    bool inFront_ = true;
    bool across_ = false;
};

} // namespace tablemate::ui
