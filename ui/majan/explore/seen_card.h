#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class TileStrip;

/// The tiles that were seen or discarded, where a click returns them to the wall. It is hidden while there are none.
class SeenCard : public Card {
    Q_OBJECT

public:
    explicit SeenCard(HandModel& model);

    void refresh();

private:
    TileStrip* makeStrip(const QString& title, const char* name, HandModel::Pile pile);

    HandModel& model_;
    TileStrip* seen_;
    TileStrip* discarded_;
};

} // namespace tablemate::ui
