#pragma once

namespace tablemate {

/// Lets a logout, a closed terminal or Ctrl+C end the event loop, so that locks are released and settings written.
void quitOnSignals();

} // namespace tablemate
