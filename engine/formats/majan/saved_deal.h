#pragma once

#include "engine/majan/deal.h"

#include <QString>

#include <optional>

namespace tablemate {

/// A deal and how far it has been played, as one line for the settings.
QString dealText(const majan::Deal& deal);

/// Nothing if the text is damaged.
std::optional<majan::Deal> readDeal(const QString& text);

} // namespace tablemate
