#pragma once

#include "engine/formats/majan/hand_text.h"

#include <QJsonObject>

#include <optional>

namespace tablemate {

/// What `waits` says of one hand.
struct HandReport {
    Q_DECLARE_TR_FUNCTIONS(HandReport)

public:
    majan::Position position;
    QStringList called;
    int turns = 0; ///< How many tiles have been discarded.
    bool liveOnly = false;
    std::optional<int> draws;

    QJsonObject json() const;
    /// The lines for standard output, which may be none.
    QByteArray text() const;
    /// Why no arrangement is listed, if none is.
    QString whyNone() const;
};

} // namespace tablemate
