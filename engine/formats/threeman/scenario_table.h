#pragma once

#include "engine/formats/threeman/scenario_text.h"

#include <optional>

namespace tablemate {

/// Reads a table that has the four labels as its headings, and below them a row for each roll, or one row of lists.
/// Returns nothing if the text has no such headings. Throws InputError.
std::optional<ScenarioFields> readScenarioTable(QStringView text);

} // namespace tablemate
