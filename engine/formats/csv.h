#pragma once

#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

namespace tablemate {

/// Tells spreadsheets that the file is UTF-8.
inline constexpr const char* kCsvStart = "\xEF\xBB\xBF";

/// A way of writing CSV: its separator, and what must be guarded to stay text.
class CsvDialect {
public:
    /// For programs: the same everywhere.
    CsvDialect() = default;
    /// For the spreadsheets of this locale, which expect their own separator and know its dates and money.
    explicit CsvDialect(const QLocale& locale);

    /// Quoted where it must be, and guarded so that a spreadsheet keeps it as text.
    QString textCell(QString text) const;
    QByteArray row(const QStringList& cells) const;

private:
    bool readsAsValue(const QString& text) const;

    QChar separator_ = u',';
    QRegularExpression numberTrimmings_; ///< What may stand around the digits of a value. Empty for programs.
};

} // namespace tablemate
