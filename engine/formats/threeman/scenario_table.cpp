#include "engine/formats/threeman/scenario_table.h"

#include <QRegularExpression>

#include <algorithm>

namespace tablemate {
namespace {

bool startsAsValue(const QString& cell) {
    static const QRegularExpression start(uR"(^[{\[(\s-]*\d)"_s, QRegularExpression::UseUnicodePropertiesOption);
    return cell.contains(start);
}

/// Quotes and brackets keep a list in one cell.
QStringList cellsOf(QStringView line, QChar delimiter) {
    constexpr qsizetype kMostCells = 1000;
    QStringList cells(1);
    bool isQuoted = false;
    bool isBracketed = false;
    for (const QChar c : line) {
        isBracketed = QStringView(u"{[(").contains(c) || (isBracketed && !QStringView(u"}])").contains(c));
        if (c == u'"')
            isQuoted = !isQuoted;
        else if (c == delimiter && !isQuoted && (!isBracketed || c == u'\t') && cells.size() < kMostCells)
            cells.emplace_back();
        else
            cells.back() += c;
    }
    return cells;
}

struct Columns {
    QChar delimiter;
    std::array<qsizetype, 4> places{};

    /// Returns a line's cells, without mail's quoting or the ".0" that some tools add in a column with gaps.
    ScenarioFields valuesIn(QStringView line) const {
        static const QRegularExpression trimmings(uR"(>|(?<=\d)\.0+\s*$)"_s);
        const QStringList cells = cellsOf(line, delimiter);
        ScenarioFields values;
        std::ranges::transform(places, values.begin(),
                               [&](qsizetype place) { return cells.value(place).remove(trimmings).trimmed(); });
        return values;
    }
};

std::optional<Columns> columnsHeadedBy(QStringView line) {
    static const QRegularExpression trimmings(uR"([\h\p{Cf}_'*:=>])"_s);
    if (!line.contains(u"pick", Qt::CaseInsensitive))
        return std::nullopt;
    for (const QChar delimiter : QStringView(u"\t;,")) {
        const QStringList cells = cellsOf(line.toString().toLower(), delimiter).replaceInStrings(trimmings, {});
        Columns columns{delimiter};
        std::ranges::transform(scenarioLabels(), columns.places.begin(),
                               [&](const QString& label) { return cells.indexOf(label.toLower()); });
        // Labels with their values beside them are one row of cells, and no headings.
        if (std::ranges::count(columns.places, -1) == 0 && !startsAsValue(cells.value(columns.places.front() + 1)))
            return columns;
    }
    return std::nullopt;
}

bool isList(const QString& cell) {
    return std::ranges::any_of(cell, [](QChar c) { return c.isSpace() || QStringView(u",;{[(").contains(c); });
}

/// Adds a row to those before it. Returns why it does not fit, with %1 for its line, or nothing.
QString addRow(ScenarioFields& fields, const ScenarioFields& row) {
    const auto& [first, second, pick, players] = row;
    const bool isFirstRow = fields == ScenarioFields();
    const bool hasOtherPlayers = !players.isEmpty() && !fields.back().isEmpty() && players != fields.back();
    if (!isFirstRow && (hasOtherPlayers || isList(first)))
        return Text::tr("Another scenario starts on line %1. A file holds one.");
    if (first.isEmpty() != second.isEmpty())
        return Text::tr("Line %1 has only one of rolls1 and rolls2.");
    for (std::size_t field = 0; field + 1 < row.size(); ++field)
        if (!row[field].isEmpty())
            fields[field] += (fields[field].isEmpty() ? u""_s : u", "_s) + row[field];
    if (!players.isEmpty())
        fields.back() = players;
    return {};
}

} // namespace

std::optional<ScenarioFields> readScenarioTable(QStringView text) {
    std::optional<Columns> columns;
    ScenarioFields fields;
    qsizetype number = 0;
    qsizetype lineOfProse = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (!columns) {
            columns = columnsHeadedBy(line);
            continue;
        }
        const ScenarioFields row = columns->valuesIn(line);
        if (std::ranges::none_of(row, startsAsValue)) {
            // Words end the table. Among its rows, they could stand for a roll.
            if (row != ScenarioFields() && fields != ScenarioFields() && lineOfProse == 0)
                lineOfProse = number;
        } else if (fields == ScenarioFields() &&
                   (std::ranges::count(row, QString()) > 2 || line.contains(u"rolls", Qt::CaseInsensitive))) {
            return std::nullopt; // The headings were a title, above values that have a line each.
        } else if (lineOfProse > 0) {
            throw InputError(fillIn(Text::tr("Line %1 has words among the rows of numbers."), lineOfProse));
        } else if (const QString fault = addRow(fields, row); !fault.isEmpty()) {
            throw InputError(fillIn(fault, number));
        }
    }
    return fields == ScenarioFields() ? std::nullopt : std::optional(fields);
}

} // namespace tablemate
