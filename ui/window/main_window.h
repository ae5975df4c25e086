#pragma once

#include "engine/formats/majan/hand_text.h"
#include "engine/formats/window_settings.h"
#include "engine/threeman/actions.h"

#include <QMainWindow>
#include <QTimer>

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace tablemate::threeman {
struct Scorekeeper;
}

namespace tablemate::phone {
class Sharing;
}

namespace tablemate::ui {

class GameTab;
class MaJanTab;
class SystemTheme;
class ThreeManTab;

/// One window, two tabs. Call resume(), startGame() or continueFrom() before it takes any event.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(threeman::Scorekeeper& scorekeeper, phone::Sharing& sharing, Settings& settings,
               const SystemTheme& systemTheme);

    /// Brings back the last game, and the tab that was in front.
    void resume();
    /// Carries on with whatever was open or typed in a window of another language.
    void continueFrom(const MainWindow& former);
    void openFile(const QString& path);
    void startGame(const threeman::Setup& setup);
    void showHand(const HandTiles& tiles);
    void dealAnew();
    void chooseTab(MainTab tab);
    void toggleFullScreen();
    /// Applies the theme, the faces of tiles and the size of text.
    void applySettings();
    void rememberPlace();
    ThreeManTab& threeMan() { return *threeMan_; }

Q_SIGNALS:
    /// The settings hold the new choice.
    void languageChosen();
    void tabShown(tablemate::MainTab tab);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void applyScale();
    void fitHeader();
    void showTab(MainTab tab);
    GameTab& pageInFront() const;
    void refreshUndo();
    void fitFullScreen();

    threeman::Scorekeeper& scorekeeper_;
    Settings& settings_;
    const SystemTheme& systemTheme_;
    QWidget* header_;
    QBoxLayout* headerRow_;

    QTabBar* tabs_;
    QStackedWidget* stack_;
    QAction* undo_;
    QAction* redo_;
    ThreeManTab* threeMan_;
    MaJanTab* maJan_ = nullptr;
    QTimer placed_; ///< Runs out once the window has come to rest.
    bool quitUnsaved_ = false;
};

} // namespace tablemate::ui
