#pragma once

#include "engine/majan/deal.h"
#include "engine/majan/match.h"
#include "engine/majan/practice.h"

#include <QString>

#include <optional>

namespace tablemate {

class Settings;

/// Reads the options from the two numbers that they are saved as.
majan::Options readOptions(const QString& set, const QString& sevenPairs);

/// A deal and how far it has been played, as one line for the settings.
QString dealText(const majan::Deal& deal);

/// Returns nothing if the text is damaged.
std::optional<majan::Deal> readDeal(const QString& text);

/// Writes a match as one line. The computer's moves are saved too, since a later release may choose other ones.
QString matchText(const majan::Match& match);
std::optional<majan::Match> readMatch(const QString& text);

/// The level that was last chosen, under the options in force.
majan::Level loadLevel(const Settings& settings, majan::Options options);
void saveLevel(Settings& settings, const majan::Level& level);

majan::Progress loadProgress(const Settings& settings);
void saveProgress(Settings& settings, const majan::Progress& progress);

} // namespace tablemate
