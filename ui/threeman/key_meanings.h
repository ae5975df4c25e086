#pragma once

#include "engine/scorekeeper/input/key_bindings.h"

#include <optional>

class QKeyEvent;
class QWidget;

namespace tablemate::ui {

/// What a key means in a game of Three Man, if anything. While a seat is being chosen, a keypad without NumLock has
/// arrows instead of digits.
std::optional<threeman::Key> meaningOf(const QKeyEvent& event, bool choosesSeat = false);

/// Says whether this is a key that controls use, and one inside `screen` has the focus.
bool isForFocusedControl(const QKeyEvent& event, const QWidget& screen);

} // namespace tablemate::ui
