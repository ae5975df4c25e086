#pragma once

#include "engine/formats/threeman/scenario_text.h"

#include <optional>

namespace tablemate {

/// Reads a spreadsheet or a Markdown table that has the four labels as its headings, and below them a row for each
/// roll, or one row of lists. Returns nothing if the text has no such headings.
///
/// No row is skipped unless its cells under the four headings are empty. One that cannot be read throws an InputError
/// with its line number.
std::optional<threeman::Scenario> readScenarioTable(QStringView text);

} // namespace tablemate
