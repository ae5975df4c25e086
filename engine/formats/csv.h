#pragma once

#include <QLocale>
#include <QStringList>

namespace tablemate {

/// Tells spreadsheets that the file is UTF-8.
inline constexpr const char* kCsvStart = "\xEF\xBB\xBF";

/// Quoted where it must be. A text that starts with a digit, a sign or a mark gets an apostrophe, so that a spreadsheet
/// does not take it for a number or a formula.
QString textCell(QString text);

/// The separator between cells.
class CsvDialect {
public:
    /// This dialect is for programs, and is the same everywhere.
    CsvDialect() = default;
    /// This dialect suits the spreadsheets of a locale.
    /// `listSeparator` is the user's own setting, on a system that has one.
    explicit CsvDialect(const QLocale& locale, const QString& listSeparator = {});

    QByteArray row(const QStringList& cells) const;

private:
    QChar separator_ = u',';
};

/// The list separator in Windows' regional settings, which Excel goes by. Other systems have none.
QString systemListSeparator();

} // namespace tablemate
