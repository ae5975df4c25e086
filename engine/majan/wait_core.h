#pragma once

#include "engine/majan/arrangement.h"

namespace tablemate::majan {

enum class WaitName : std::uint8_t {
    Unnamed,
    Tanki,
    Shanpon,
    Kanchan,
    Ryanmen,
    Penchan,
    Chiitoitsu,
    Kokushi,
    Nobetan,
    Aryanmen,
    Ryantan,
    Kantan,
    Pentan,
    Sanmenchan,
    Sanmentan,
    Entotsu,
    Kantankan,
    Tatsumaki,
    Happoubijin,
};

/// What is left of a ready hand after setting aside every finished set whose removal changes no wait.
struct WaitCore {
    std::vector<Group> aside; ///< They are sorted as text.
    Hand tiles;
    WaitName name = WaitName::Unnamed;
};

/// The smallest core, and of those a named one. Needs a hand that is ready.
WaitCore waitCoreOf(const Hand& hand, Options options);

} // namespace tablemate::majan
