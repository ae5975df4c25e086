#pragma once

#include "play/game_store.h"
#include "threeman/scenario.h"
#include "ui/common/game_tab.h"
#include "ui/common/screen_awake.h"

class QStackedLayout;

namespace tablemate::ui {

class Banner;
class GameScreen;
class LiveScreen;
class PastGamesPage;
class ScenarioPage;
class SetupPage;

/// Moves between the pages of Three Man. The live game stays as it is behind whichever is shown.
class ThreeManTab : public GameTab {
    Q_OBJECT

public:
    explicit ThreeManTab(Preferences& preferences);
    ~ThreeManTab() override;
    Q_DISABLE_COPY_MOVE(ThreeManTab)

    /// Reopens the last game, or shows the set-up.
    void resume();
    void startGame(const threeman::Setup& setup);
    /// A saved game or a scenario. What goes wrong is shown in a banner.
    void openFile(const QString& path);
    void chooseFile();
    void showSetup();
    void showScenarios();
    void showPastGames();
    void rematch();

    void exportScoreSheet();
    void exportPicture();
    void exportGame();
    void saveUnsavedElsewhere();
    bool hasUnsavedGame();

    /// Null unless that is the page being shown.
    GameScreen* shownScreen() const;
    LiveScreen* shownLiveScreen() const;
    threeman::LiveGame* game() const { return store_.live(); }
    void setAcrossTheTable(bool across);

    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override;
    void redo() override;

private:
    void showPage(QWidget* page);
    void showGameOrSetup();
    void showLiveGame();
    void showSaving();
    void openGame(const QString& path);
    void trash(const QString& path);
    void openScenario(const QByteArray& bytes);
    void watch(threeman::Timeline timeline, const QString& label);
    void playScenario(const threeman::Scenario& scenario);
    void reportingErrors(const QString& path, const std::function<void()>& action);
    void reportExport(const QString& path, const QString& error);

    Preferences& preferences_;
    threeman::GameStore store_;
    ScreenAwake awake_;
    Banner* notice_;
    Banner* saving_;
    QStackedLayout* pages_;
    LiveScreen* live_ = nullptr;
    GameScreen* watched_ = nullptr;
    SetupPage* setup_ = nullptr;
    ScenarioPage* scenarios_ = nullptr;
    PastGamesPage* pastGames_ = nullptr;
    bool across_ = false;
};

} // namespace tablemate::ui
