#pragma once

#include "engine/scorekeeper/input/cue.h"

namespace tablemate::ui {

/// A cue's sound as mono 16-bit samples at kSampleRate. `volume` is from 0 to 1.
QByteArray toneOf(threeman::Cue cue, double volume);

} // namespace tablemate::ui
