#pragma once

#include "ui/threeman/screens/game_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/game_tab.h"

#include <QKeyEvent>

namespace tablemate::ui {

/// A page that holds the view of a game and takes its keys. Subclasses say what may be done to the game.
class GameScreen : public GameTab {
    Q_OBJECT

public:
    GameView& view() const { return *view_; }
    const threeman::Timeline& timeline() const { return view_->timeline(); }

    virtual void replayFrom(int position) = 0;

protected:
    explicit GameScreen(GameView* view) : view_(view) {
        setLayout(column({view}));
        // A click anywhere leaves the focus here, where Space does nothing.
        setFocusPolicy(Qt::ClickFocus);
        setAccessibleName(tr("Three Man game"));
    }

    /// A table that has the focus copies its own cell instead.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Copy))
            view_->copyResult();
        else
            GameTab::keyPressEvent(event);
    }

private:
    GameView* view_;
};

} // namespace tablemate::ui
