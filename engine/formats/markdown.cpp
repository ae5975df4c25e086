#include "engine/formats/markdown.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace tablemate {

QString withoutMarkdown(const QString& text) {
    const auto pattern = [](const QString& source) {
        return QRegularExpression(source, QRegularExpression::MultilineOption);
    };
    // Fences, rules, and the line under a table's headings.
    static const QRegularExpression ruledLine =
        pattern(uR"(^[\h>]{0,9}(?:(?:```|~~~)\w{0,20}|[-|:= ]{0,200}--[-|:= ]{0,200})\h{0,9}\r?$)"_s);
    static const QRegularExpression bullet =
        pattern(uR"(^[\h>]{0,9}(?:[-*+•]|\d{1,2}[.)])\h{1,4}(?=[\p{L}*_`{\[(]))"_s);
    static const QRegularExpression heading = pattern(uR"(^#{1,6} ([\w ]{1,12}?):?\h{0,9}\r?$)"_s);
    static const QRegularExpression emphasis =
        pattern(uR"(`|\*\*|__|\\(?=[\[\]{}_])|(?<![\w*])[*_](?=\p{L})|(?<=\w)[*_](?=[:= ]))"_s);
    static const QRegularExpression cellWall = pattern(uR"( {0,200}\| {0,200})"_s);
    // Each mark costs memory to replace, and no one dresses up a file of this size.
    constexpr qsizetype kLongestMarkdown = 2'000'000;
    if (text.size() > kLongestMarkdown)
        return text;
    QString plain = text;
    plain.remove(ruledLine).remove(bullet).remove(emphasis);
    return plain.replace(heading, uR"(\1:)"_s).replace(cellWall, u"\t"_s);
}

} // namespace tablemate
