#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "ui/phone/sharing.h"

#include <QWidget>

namespace tablemate::ui {

class ThreeManActions;

/// A second window that shows the live game, for a TV. It has no controls, and takes the keys of play.
class ScoreboardWindow : public QWidget {
    Q_OBJECT

public:
    ScoreboardWindow(threeman::Scorekeeper& scorekeeper, const phone::Sharing& sharing, const ThreeManActions& actions,
                     Settings& settings);

    /// Fills another screen if there is one. The keys stay with `controls`.
    void openBeside(QWidget& controls);

Q_SIGNALS:
    void closed();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    void showLiveGame();
    void toggleFullScreen();

    threeman::Scorekeeper& scorekeeper_;
    const phone::Sharing& sharing_;
    const ThreeManActions& actions_;
    Settings& settings_;
    QWidget* controls_ = nullptr;
    QWidget* view_ = nullptr;
};

} // namespace tablemate::ui
