#include "engine/formats/json_lines.h"

#include "engine/formats/json_codec.h"

namespace tablemate {
namespace {

constexpr qsizetype kLongestLine = qsizetype{8} * 1024 * 1024;

/// Undoes what a spreadsheet does to a line: cells in quotes, and tabs or semicolons where the commas were.
QByteArray joinCells(const QByteArray& line, char delimiter) {
    QByteArray joined;
    bool isQuoted = false;
    bool atCellStart = true;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const char byte = line[at];
        if (byte == '"' && isQuoted && at + 1 < line.size() && line[at + 1] == '"')
            joined += line[at++];
        else if (byte == '"' && (isQuoted || atCellStart))
            isQuoted = !isQuoted;
        else
            joined += !isQuoted && byte == delimiter ? ',' : byte;
        atCellStart = !isQuoted && byte == delimiter;
    }
    return joined;
}

/// Excel takes the quotes of a key that starts a cell for the cell's own, and drops them.
QByteArray requoteKeys(const QByteArray& line) {
    QByteArray mended;
    bool inString = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        mended += line[at];
        if (inString && line[at] == '\\' && at + 1 < line.size()) {
            mended += line[++at];
        } else if (line[at] == '"') {
            inString = !inString;
        } else if (!inString && line[at] == ',') {
            qsizetype end = at + 1;
            while (end < line.size() && QChar::isLetterOrNumber(static_cast<uchar>(line[end])))
                ++end;
            if (end < line.size() && line[end] == ':') {
                mended += '"' + line.sliced(at + 1, end - at - 1) + '"';
                at = end - 1;
            }
        }
    }
    return mended;
}

/// Drops mail quoting before the line and empty cells after it.
QByteArray bareLine(QByteArrayView line) {
    while (!line.isEmpty() && QByteArrayView("> \t").contains(line.front()))
        line = line.sliced(1);
    while (!line.isEmpty() && QByteArrayView(",; \t\x1A").contains(line.back()))
        line.chop(1);
    return line.toByteArray();
}

} // namespace

bool JsonLines::next() {
    line_.clear();
    while (line_.isEmpty() && at_ < text_.size()) {
        const qsizetype newline = text_.indexOf('\n', at_);
        const qsizetype end = newline < 0 ? text_.size() : newline;
        line_ = bareLine(QByteArrayView(text_).sliced(at_, end - at_));
        at_ = end + 1;
        ++number_;
    }
    return !line_.isEmpty();
}

std::optional<QJsonObject> JsonLines::parse() {
    if (line_.size() > kLongestLine)
        return std::nullopt;
    if (auto object = json::parseObject(line_))
        return object;
    for (const char delimiter : {',', ';', '\t'}) {
        const QByteArray joined = requoteKeys(bareLine(joinCells(line_, delimiter)));
        if (auto object = json::parseObject(joined)) {
            line_ = joined;
            return object;
        }
    }
    return std::nullopt;
}

} // namespace tablemate
