#include "engine/formats/csv.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace tablemate {

QString textCell(QString text) {
    static const QRegularExpression startsLikeAValue(uR"(^[\p{N}\p{P}\p{Sm}\p{Sc}\s])"_s);
    static const QRegularExpression needsQuotes(uR"([",;\t\r\n])"_s);
    if (text.contains(startsLikeAValue))
        text.prepend(u'\'');
    return text.contains(needsQuotes) ? u'"' + text.replace(u"\""_s, u"\"\""_s) + u'"' : text;
}

QByteArray CsvDialect::row(const QStringList& cells) const {
    return cells.join(separator_).toUtf8() + "\r\n";
}

} // namespace tablemate
