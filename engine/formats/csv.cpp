#include "formats/csv.h"

#include "formats/text.h"

#include <QRegularExpression>

namespace tablemate {

QString textCell(QString text) {
    // A spreadsheet would take these for a formula, a number or a date; an apostrophe keeps them text.
    static const QRegularExpression notText(uR"(^\s*[=+\-@]|^[\d\s.,:/%eE+-]*\d[\d\s.,:/%]*$)"_s);
    static const QRegularExpression needsQuotes(uR"([",;\t\r\n])"_s);
    if (text.contains(notText))
        text.prepend(u'\'');
    return text.contains(needsQuotes) ? u'"' + text.replace(u"\""_s, u"\"\""_s) + u'"' : text;
}

QByteArray csvRow(const QStringList& cells) {
    return cells.join(u',').toUtf8() + "\r\n";
}

} // namespace tablemate
