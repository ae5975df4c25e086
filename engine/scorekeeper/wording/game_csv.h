#pragma once

#include "engine/formats/csv.h"
#include "engine/threeman/timeline.h"

#include <QByteArray>

namespace tablemate::threeman {

/// The score sheet: a row of running totals for each roll, as UTF-8 with a byte-order mark for spreadsheets.
QByteArray scoreSheetCsv(const threeman::Timeline& timeline, const CsvDialect& dialect = {});

/// The log for a spreadsheet: a row for every event, and one for each step that had none. A player's rows of points
/// add up to their total.
QByteArray eventCsv(const Timeline& timeline, const CsvDialect& dialect = {});

} // namespace tablemate::threeman
