#pragma once

#include "app/console.h"
#include "engine/formats/majan/hand_text.h"
#include "ui/phone/sharing.h"

namespace tablemate {

/// What the command line asks of the window.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    QString file;
    QStringList players;
    std::optional<HandTiles> hand;
    std::optional<phone::Endpoint> phones;

    /// Returns the exit status if no window is needed.
    std::optional<ExitStatus> read(const QStringList& arguments);
};

} // namespace tablemate
