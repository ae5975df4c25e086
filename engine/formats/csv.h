#pragma once

#include <QStringList>

namespace tablemate {

/// Tells spreadsheets that the file is UTF-8.
inline constexpr const char* kCsvStart = "\xEF\xBB\xBF";

/// Quoted where it must be, and guarded so that a spreadsheet keeps it as text.
QString textCell(QString text);
QByteArray csvRow(const QStringList& cells);

} // namespace tablemate
