#pragma once

#include "play/key.h"

#include <optional>

class QKeyEvent;

namespace tablemate::ui {

/// What a key means in a game of Three Man, if anything.
std::optional<threeman::Key> meaningOf(const QKeyEvent& event);

} // namespace tablemate::ui
