#pragma once

#include "engine/formats/csv.h"
#include "engine/threeman/timeline.h"

#include <QByteArray>

namespace tablemate {

/// The score sheet: a row of running totals for each roll, as UTF-8 with a byte-order mark for spreadsheets.
QByteArray scoreSheetCsv(const threeman::Timeline& timeline, const CsvDialect& dialect = {});

} // namespace tablemate
