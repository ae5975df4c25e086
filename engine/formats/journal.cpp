#include "formats/journal.h"

#include "formats/files.h"
#include "formats/game_schema.h"
#include "formats/refusal_text.h"

namespace tablemate {
namespace {

struct JournalText {
    Q_DECLARE_TR_FUNCTIONS(JournalText)
};

constexpr auto kFormatName = "tablemate-threeman";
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

/// Parses a line, leaving in `line` the text that was parsed.
std::optional<QJsonObject> parseLine(QByteArray& line) {
    if (line.size() > kLongestLine)
        return std::nullopt;
    if (auto object = json::parseObject(line))
        return object;
    for (const char delimiter : {',', ';', '\t'}) {
        const QByteArray joined = requoteKeys(bareLine(joinCells(line, delimiter)));
        if (auto object = json::parseObject(joined)) {
            line = joined;
            return object;
        }
    }
    return std::nullopt;
}

class Lines {
public:
    explicit Lines(QByteArray text) : text_(std::move(text)) {}

    /// The next line that is not blank; empty at the end.
    QByteArray next() {
        QByteArray line;
        while (line.isEmpty() && at_ < text_.size()) {
            const qsizetype newline = text_.indexOf('\n', at_);
            const qsizetype end = newline < 0 ? text_.size() : newline;
            line = bareLine(QByteArrayView(text_).sliced(at_, end - at_));
            at_ = end + 1;
            ++number_;
        }
        return line;
    }

    int number() const { return number_; }
    bool lackedNewline() const { return at_ > text_.size(); }

private:
    QByteArray text_;
    qsizetype at_ = 0;
    int number_ = 0;
};

QString damageAt(int line, const QString& cause) {
    return fillIn(JournalText::tr("Line %1 is damaged: %2"), line, cause);
}

Journal readHeader(Lines& lines) {
    QByteArray line = lines.next();
    if (line.isEmpty())
        throw InputError(JournalText::tr("The file is empty."));
    const std::optional<QJsonObject> header = parseLine(line);
    if (!header || header->value("format"_L1) != QLatin1StringView(kFormatName))
        throw InputError(fillIn(JournalText::tr("Line %1 is not the header of a Tablemate game."), lines.number()));
    const QJsonValue version = header->value("version"_L1);
    if (version.toDouble() > kJournalVersion)
        throw InputError(fillIn(JournalText::tr("This game was saved by a newer Tablemate, in format version %1. "
                                                "This one reads up to version %2. Update Tablemate to open it."),
                                QString::number(version.toDouble()), kJournalVersion));
    try {
        if (json::decode<int>(version, "version") < 1)
            json::refuseField("version");
        return {threeman::Game(json::decode<threeman::Setup>(*header, "header")), line + '\n'};
    } catch (const InputError& error) {
        throw InputError(damageAt(lines.number(), error.message()));
    } catch (const threeman::Refused& refused) {
        throw InputError(damageAt(lines.number(), describe(refused.reason())));
    }
}

void playLine(const QJsonObject& object, threeman::Game& game) {
    const QString type = object.value("type"_L1).toString();
    if (type == "undo"_L1 || type == "redo"_L1) {
        if (!(type == "undo"_L1 ? game.undo() : game.redo()))
            throw InputError(JournalText::tr("There is nothing to undo or redo here."));
        return;
    }
    if (const int id = json::decode<int>(object.value("id"_L1), "id"); id != game.nextId())
        throw InputError(fillIn(JournalText::tr("Entry %1 stands where entry %2 should be."), id, game.nextId()));
    const auto time = json::decode<threeman::Time>(object.value("time"_L1), "time");
    if (type == "correct"_L1)
        game.add(json::decode<threeman::Correction>(object, "entry"), time);
    else
        game.add(json::decode<threeman::Action>(object, "entry"), time);
}

/// Returns why the line cannot be played, or nothing.
QString faultInPlaying(const QJsonObject& object, threeman::Game& game) {
    try {
        playLine(object, game);
        return {};
    } catch (const InputError& error) {
        return error.message();
    } catch (const threeman::Refused& refused) {
        return describe(refused.reason());
    }
}

QJsonObject encodeEntry(const threeman::Entry& entry, int& version) {
    QJsonObject object =
        std::visit([&](const auto& change) { return json::encode(change, version).toObject(); }, entry.change);
    if (std::holds_alternative<threeman::Correction>(entry.change))
        object.insert("type"_L1, json::encode(json::Schema<threeman::Correction>::kName, version));
    object.insert("id"_L1, entry.id);
    object.insert("time"_L1, static_cast<qint64>(entry.time));
    return object;
}

} // namespace

QByteArray headerLine(const threeman::Setup& setup) {
    int version = 1;
    QJsonObject header = json::encode(setup, version).toObject();
    header.insert("format"_L1, QLatin1StringView(kFormatName));
    header.insert("version"_L1, version);
    return json::toLine(header);
}

QByteArray entryLine(const threeman::Entry& entry) {
    int version = 1;
    return json::toLine(encodeEntry(entry, version));
}

int versionNeeded(const threeman::Entry& entry) {
    int version = entry.id > threeman::kMaxEntries ? 2 : 1;
    encodeEntry(entry, version);
    return version;
}

QByteArray upgraded(const QByteArray& content, int version) {
    if (version == 1)
        return content;
    const qsizetype headerSize = content.indexOf('\n') + 1;
    QJsonObject header = json::parseObject(content.first(headerSize)).value_or(QJsonObject());
    if (header.value("version"_L1).toInt() >= version)
        return content;
    header.insert("version"_L1, version);
    return json::toLine(header) + content.sliced(headerSize);
}

QByteArray undoLine() {
    return json::toLine({{u"type"_s, u"undo"_s}});
}
QByteArray redoLine() {
    return json::toLine({{u"type"_s, u"redo"_s}});
}

bool looksLikeJournal(const QByteArray& bytes) {
    const QByteArray start = plainUtf8(bytes.left(1 << 16));
    return start.contains(kFormatName) || start.contains(R"("type":"roll")");
}

Journal readJournal(const QByteArray& bytes) {
    Lines lines(plainUtf8(bytes));
    Journal journal = readHeader(lines);
    for (QByteArray line; !(line = lines.next()).isEmpty();) {
        const int number = lines.number();
        const std::optional<QJsonObject> object = parseLine(line);
        const QString fault =
            object ? faultInPlaying(*object, journal.game) : JournalText::tr("It is not a complete JSON object.");
        if (fault.isEmpty()) {
            journal.content += line + '\n';
            continue;
        }
        // An editor may since have added the newline that a torn line lacked.
        const bool cutOff = lines.lackedNewline() || (line.startsWith('{') && !line.endsWith('}'));
        if (!object && cutOff && lines.next().isEmpty()) {
            journal.health = Journal::Health::TornLastLine;
            journal.problem =
                fillIn(JournalText::tr("The last line (%1) was cut off while saving, and was dropped."), number);
        } else {
            journal.health = Journal::Health::Damaged;
            journal.problem = damageAt(number, fault);
        }
        break;
    }
    return journal;
}

} // namespace tablemate
