#pragma once

#include "engine/majan/practice.h"

namespace tablemate {

class Settings;

/// The level that was last chosen, under the options in force.
majan::Level loadLevel(const Settings& settings, majan::Options options);
void saveLevel(Settings& settings, const majan::Level& level);

majan::Progress loadProgress(const Settings& settings);
void saveProgress(Settings& settings, const majan::Progress& progress);

} // namespace tablemate
