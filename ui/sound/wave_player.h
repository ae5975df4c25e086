#pragma once

#include <QString>

namespace tablemate::ui {

/// Starts a short WAV file from the resources on the default device, if there is one. `volume` is from 0 to 1.
void playWave(const QString& resource, double volume);

} // namespace tablemate::ui
