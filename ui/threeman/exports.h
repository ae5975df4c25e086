#pragma once

#include "play/live_game.h"

class QWidget;

namespace tablemate::ui {

/// Asks where to put a file, and writes it whole or not at all.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    /// Given the path, and the cause if writing failed. Not called if the user cancels.
    using Done = std::function<void(const QString& path, const QString& error)>;

    static void scoreSheet(QWidget* parent, const threeman::Timeline& timeline, const Done& done);
    static void picture(QWidget* parent, const threeman::Timeline& timeline, const Done& done);
    static void gameCopy(QWidget* parent, const threeman::LiveGame& game, const Done& done);
};

} // namespace tablemate::ui
