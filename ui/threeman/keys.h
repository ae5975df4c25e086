#pragma once

#include "play/key.h"

#include <optional>

class QKeyEvent;
class QWidget;

namespace tablemate::ui {

/// What a key means in a game of Three Man, if anything.
std::optional<threeman::Key> meaningOf(const QKeyEvent& event);

/// Whether this is a key that controls use, and one inside `screen` has the focus.
bool isForFocusedControl(const QKeyEvent& event, const QWidget& screen);

} // namespace tablemate::ui
