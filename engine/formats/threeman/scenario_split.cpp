#include "engine/base/text.h"
#include "engine/formats/threeman/scenario_table.h"

#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <optional>

namespace tablemate {

namespace {

constexpr std::size_t kPlayersField = 3;

struct Label {
    std::size_t field;
    qsizetype start;
    qsizetype end;
    bool startsLine;
    bool hasValue; ///< It is false for prose such as "N: the number of players".
};

qsizetype lineAt(QStringView text, qsizetype position) {
    return text.left(position).count(u'\n') + 1;
}

QStringView fromFirstValue(QStringView text) {
    const auto* const first =
        std::ranges::find_if(text, [](QChar c) { return !c.isSpace() && !QStringView(u"\"',;>").contains(c); });
    return {first, text.end()};
}

bool startsWithNumber(QStringView text) {
    text = fromFirstValue(text);
    if (text.startsWith(u'-'))
        text = text.sliced(1);
    return !text.isEmpty() && text.front().isDigit();
}

bool startsWithBracket(QStringView text) {
    text = fromFirstValue(text);
    return !text.isEmpty() && QStringView(u"{[(").contains(text.front());
}

std::vector<Label> findLabels(const QString& text) {
    // A comma, semicolon or tab stands for the colon in a spreadsheet's rows.
    static const QRegularExpression pattern(
        uR"((?<![\p{L}\p{N}_])(?:(rolls[ _]?1)|(rolls[ _]?2)|(pick[ _]?values)|(n))[ \x{A0}"'*]{0,40}(?:\h{0,40}[:=：]|[,;\t]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t kMostLabels = 1000;
    std::vector<Label> labels;
    for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
        if (labels.size() == kMostLabels)
            throw InputError(Text::tr("The labels are given many times. A file holds one scenario."));
        const QRegularExpressionMatch match = matches.next();
        const QStringView before = QStringView(text).left(match.capturedStart()).right(80);
        const QStringView after = QStringView(text).sliced(match.capturedEnd());
        labels.push_back({static_cast<std::size_t>(match.lastCapturedIndex() - 1), match.capturedStart(),
                          match.capturedEnd(), fromFirstValue(before.sliced(before.lastIndexOf(u'\n') + 1)).isEmpty(),
                          startsWithNumber(after) || startsWithBracket(after)});
    }
    return labels;
}

/// The label of each field that is least likely to be part of a title or of prose.
std::vector<Label> chooseLabels(const QString& text, const std::vector<Label>& all) {
    const auto weight = [](const Label& label) { return (label.hasValue ? 2 : 0) + (label.startsLine ? 1 : 0); };
    std::vector<Label> chosen;
    for (std::size_t field = 0; field < scenarioLabels().size(); ++field) {
        std::vector<Label> own;
        std::ranges::copy_if(all, std::back_inserter(own), [&](const Label& label) { return label.field == field; });
        std::ranges::stable_sort(own, std::greater(), weight);
        if (own.empty())
            throw InputError(
                fillIn(Text::tr("%1 is missing. A scenario needs rolls1, rolls2, pickValues and N, "
                                "each followed by \":\" and its value, or three bracketed lists and a number."),
                       scenarioLabels()[field]));
        if (own.size() > 1 && own[1].hasValue && weight(own[1]) == weight(own[0]))
            throw InputError(fillIn(Text::tr("%1 is given twice, on lines %2 and %3. A file holds one scenario."),
                                    scenarioLabels()[field], lineAt(text, own[0].start), lineAt(text, own[1].start)));
        chosen.push_back(own.front());
    }
    std::ranges::sort(chosen, {}, &Label::start);
    return chosen;
}

qsizetype lineEnd(QStringView text, qsizetype from) {
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end;
}

/// How much of the text after a label is its value.
qsizetype valueLength(QStringView text, std::size_t field) {
    const qsizetype start = text.size() - fromFirstValue(text).size();
    if (startsWithBracket(text)) {
        const auto* const close = std::ranges::find_if(text, [](QChar c) { return QStringView(u"}])").contains(c); });
        return std::min<qsizetype>(close - text.begin() + 1, text.size());
    }
    qsizetype end = lineEnd(text, start);
    if (field == kPlayersField) {
        // Words may follow the number: "N = 3 players."
        static const QRegularExpression number(uR"(^-?\d+(?=\.?(?:["']?[\h,;]+[\p{L}(#/]|\h*[})]?\h*$)))"_s);
        const auto match = number.match(text.sliced(start, end - start).left(200).toString());
        return match.hasMatch() ? start + match.capturedEnd() : end;
    }
    // A list goes on while lines start with a number. After a blank line, words make it prose.
    while (startsWithNumber(text.sliced(end))) {
        const qsizetype next = text.size() - fromFirstValue(text.sliced(end)).size();
        const QStringView line = text.sliced(next, lineEnd(text, next) - next);
        if (text.sliced(end, next - end).count(u'\n') > 1 &&
            std::ranges::any_of(line, [](QChar c) { return c.isLetter(); }))
            break;
        end = next + line.size();
    }
    return end;
}

/// Numbers left over beside a value would mean that it was cut short.
void checkLeftOver(const QString& text, qsizetype from, qsizetype to, bool isLast) {
    while (from < to) {
        const QStringView line = QStringView(text).sliced(from, std::min(lineEnd(text, from), to) - from);
        const QStringView content = fromFirstValue(line);
        const bool isComment = content.startsWith(u'#') || content.startsWith(u"//");
        const bool hasDigit = std::ranges::any_of(content, [](QChar c) { return c.isDigit(); });
        if (isLast ? startsWithNumber(content) : hasDigit && !isComment)
            throw InputError(fillIn(Text::tr("%1 on line %2 is not part of any of the four values."),
                                    inQuotes(content.trimmed()), lineAt(text, from)));
        if (isLast)
            return;
        from += line.size() + 1;
    }
}

ScenarioFields splitByLabels(const QString& text, const std::vector<Label>& labels) {
    ScenarioFields fields;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Label& label = labels[index];
        const bool isLast = index + 1 == labels.size();
        const qsizetype end = isLast ? text.size() : labels[index + 1].start;
        const QStringView rest = QStringView(text).sliced(label.end, end - label.end);
        const qsizetype length = valueLength(rest, label.field);
        checkLeftOver(text, label.end + length, end, isLast);
        fields[label.field] = fromFirstValue(rest.left(length)).trimmed().toString();
    }
    return fields;
}

/// Three bracketed lists and a number, with nothing but punctuation between them.
std::optional<ScenarioFields> splitUnlabelled(const QString& text) {
    static const QString list = uR"(([{\[(][^{}\[\]()\p{L}]*+[}\])])[\s,;>"]*+)"_s;
    static const QRegularExpression values(list.repeated(3) + uR"((-?\d++(?:[.,]\d++)?)(\h*+[,;]?\h*+[\d{\[])?)"_s);
    static const QRegularExpression oneList(list);
    const QRegularExpressionMatch match = values.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    if (match.hasCaptured(5) || oneList.match(text).capturedStart() < match.capturedStart() ||
        values.match(text, match.capturedEnd()).hasMatch())
        throw InputError(Text::tr(
            "With no labels, a scenario is three bracketed lists and one number. There are more values than that."));
    return ScenarioFields{match.captured(1), match.captured(2), match.captured(3), match.captured(4)};
}

/// Takes away the marks that Markdown puts around values. Each line stays on its line, and a table's cells are parted
/// by tabs.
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

} // namespace

const ScenarioFields& scenarioLabels() {
    static const ScenarioFields labels{u"rolls1"_s, u"rolls2"_s, u"pickValues"_s, u"N"_s};
    return labels;
}

ScenarioFields splitScenario(const QString& written) {
    if (QStringView(written).trimmed().isEmpty())
        throw InputError(Text::tr("The file is empty."));
    if (const std::optional<threeman::Scenario> table = readScenarioTable(written))
        return writeScenarioFields(*table);
    const QString text = withoutMarkdown(written);
    const std::vector<Label> found = findLabels(text);
    const auto labelsAList = [](const Label& label) { return label.hasValue && label.field != kPlayersField; };
    if (std::ranges::none_of(found, labelsAList))
        if (const std::optional<ScenarioFields> fields = splitUnlabelled(text))
            return *fields;
    return splitByLabels(text, chooseLabels(text, found));
}

} // namespace tablemate
