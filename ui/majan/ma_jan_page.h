#pragma once

#include "engine/formats/majan/hand_text.h"
#include "ui/widgets/game_tab.h"

namespace tablemate::ui {

/// One page of the Ma-Jan tab.
class MaJanPage : public GameTab {
    Q_OBJECT

public:
    /// Takes the options that are chosen at the top of the window.
    virtual void setOptions(majan::Options /*options*/) {}

Q_SIGNALS:
    /// With no options, the hand has those that are chosen.
    void exploreRequested(const HandTiles& tiles, std::optional<majan::Options> options = {});

protected:
    explicit MaJanPage(const QString& name);

    /// Says whether Enter and Space belong to the widget that has the focus.
    bool focusIsOnControl() const;
};

} // namespace tablemate::ui
