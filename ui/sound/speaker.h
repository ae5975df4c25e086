#pragma once

#include "engine/scorekeeper/input/cue.h"

namespace tablemate::ui {

/// Where sounds go.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// False in a build without sound.
    virtual bool exists() const = 0;
    /// Returns at once. `volume` is from 0 to 1.
    virtual void play(threeman::Cue cue, double volume) = 0;
};

} // namespace tablemate::ui
