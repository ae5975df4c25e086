#pragma once

#include "engine/majan/tiles.h"

#include <QCoreApplication>

#include <optional>

class QKeyEvent;

namespace tablemate::ui {

/// Turns keys into tiles. A digit is a tile at once in the digit games. With full tiles, digits wait for their suit.
class TileKeys {
    Q_DECLARE_TR_FUNCTIONS(TileKeys)

public:
    /// Returns the tiles that the key completes, which may be none or unreal. Returns nothing for any other key.
    std::optional<std::vector<int>> take(const QKeyEvent& key, majan::Options options);
    /// Asks for the suit, or is empty.
    QString prompt() const;
    void clear() { ranks_.clear(); }

    /// The suit whose letter this is, or 0.
    static int suitOfKey(const QKeyEvent& key);
    /// The honour whose letter this is, or 0. S and P are also suits, and need Shift.
    static int honourOfKey(const QKeyEvent& key);

private:
    std::vector<int> ranks_;
};

} // namespace tablemate::ui
