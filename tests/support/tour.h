#pragma once

#include "tests/support/window_driver.h"

#include <functional>

namespace tablemate::test {

/// Takes a window that has just opened through its pages and dialogs, in any language, and calls `look` at each.
void tour(WindowDriver& app, const std::function<void(const QString& stop)>& look);

} // namespace tablemate::test
