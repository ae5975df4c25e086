#include "app/cli/commands.h"
#include "formats/files.h"
#include "formats/hand_text.h"
#include "majan/advice.h"
#include "majan/arrangement.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace tablemate {
namespace {

using namespace majan;

QJsonArray toJson(DigitSet digits) {
    QJsonArray array;
    for (const int digit : digits.list())
        array.append(digit);
    return array;
}

class WaitsCommand {
    Q_DECLARE_TR_FUNCTIONS(WaitsCommand)

public:
    Options options;
    bool json = false;
    bool liveOnly = false;
    bool failed = false;

    void answer(const QString& input, const QString& place) {
        try {
            const Hand hand = Hand::of(readTiles(input, options));
            if (hand.size() % 3 == 0)
                throw InputError(
                    tr("That is %n tile(s). A hand has 1, 4, 7, 10 or 13, or one more.", nullptr, hand.size()));
            if (json)
                printJson(hand.awaitsDraw() ? waitingJson(hand) : fullJson(hand));
            else
                printText(hand);
        } catch (const InputError& error) {
            failed = true;
            if (json)
                printJson({{u"input"_s, input}, {u"error"_s, error.message()}});
            complain(place + inQuotes(input) + u": "_s + error.message());
        }
    }

    /// Answers each line as it arrives, so that another program can hold a conversation with this one.
    void answerStandardInput() {
        QByteArray line = nextLine();
        if (line.startsWith("\xFF\xFE") || line.startsWith("\xFE\xFF")) {
            for (QByteArray more; line.size() <= kMaxFileBytes && !(more = nextLine()).isEmpty();)
                line += more;
        }
        for (int number = 0; !line.isEmpty(); line = nextLine()) {
            if (line.size() > kMaxFileBytes) {
                failed = true;
                complain(tr("The input is larger than the limit of 32 MiB."));
                return;
            }
            QString text = QString::fromUtf8(plainUtf8(line));
            if (text.endsWith(u'\n'))
                text.chop(1);
            for (const QStringView hand : text.tokenize(u'\n'))
                if (++number; !hand.trimmed().isEmpty() && !outputHasFailed())
                    answer(hand.toString(), fillIn(tr("line %1: "), number));
            if (std::fflush(stdout) != 0 || outputHasFailed())
                return;
        }
    }

private:
    static QByteArray nextLine() {
        QByteArray line;
        for (int byte = 0; byte != '\n' && line.size() <= kMaxFileBytes && (byte = std::getchar()) != EOF;)
            line += static_cast<char>(byte);
        return line;
    }

    static void printJson(const QJsonObject& object) {
        printOut(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    }

    void printText(Hand hand) const {
        std::string lines;
        for (const Arrangement& found : hand.awaitsDraw() ? arrangements(hand, options) : groupings(hand, options)) {
            if (!liveOnly || found.isFinished() || found.isLive(hand)) {
                found.appendText(lines);
                lines += '\n';
            }
        }
        printOut(QByteArray::fromStdString(lines));
        if (!lines.empty())
            return;
        if (hand.awaitsDraw()) {
            const Outlook seen = outlook(hand, options);
            complain(fillIn(tr("%1 has no wait: %n swap(s) from ready. Helpful digits: %2.", nullptr, seen.distance),
                            hand.text(), digitList(seen.helpful)));
        } else {
            complain(fillIn(tr("%1 is not finished. The best discard is %2."), hand.text(),
                            rankedDiscards(hand, options).front().discard));
        }
    }

    QJsonObject waitingJson(Hand hand) const {
        const Outlook seen = outlook(hand, options);
        const std::vector<Arrangement> all = arrangements(hand, options);
        QJsonArray listed;
        for (const Arrangement& found : all)
            if (!liveOnly || found.isLive(hand))
                listed.append(QJsonObject{{u"text"_s, toText(found.text())}, {u"digits"_s, toJson(found.digits)}});
        return {{u"hand"_s, toText(hand.text())},
                {u"waits"_s, toJson(seen.waits())},
                {u"exhausted"_s, toJson(exhaustedDigits(hand, all))},
                {u"distance"_s, seen.distance},
                {u"helpful"_s, toJson(seen.helpful)},
                {u"arrangements"_s, listed}};
    }

    QJsonObject fullJson(Hand hand) const {
        QJsonArray readings;
        for (const Arrangement& found : groupings(hand, options))
            readings.append(toText(found.text()));
        QJsonArray discards;
        for (const Advice& advice : rankedDiscards(hand, options))
            discards.append(QJsonObject{{u"digit"_s, advice.discard},
                                        {u"distance"_s, advice.outlook.distance},
                                        {u"helpful"_s, toJson(advice.outlook.helpful)}});
        return {{u"hand"_s, toText(hand.text())},
                {u"complete"_s, !readings.isEmpty()},
                {u"groupings"_s, readings},
                {u"discards"_s, discards}};
    }
};

} // namespace

ExitStatus runWaits(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        WaitsCommand::tr("waits: lists every arrangement that one more tile would finish."));
    parser.addOptions({
        {u"json"_s, WaitsCommand::tr("Print one line of JSON for each hand.")},
        {u"live"_s, WaitsCommand::tr("Leave out arrangements that only an exhausted digit finishes.")},
        {u"tiles"_s, WaitsCommand::tr("The tile range: 0-9 (the default) or 1-9."), u"range"_s, u"0-9"_s},
        {u"seven-pairs"_s, WaitsCommand::tr("Count seven different pairs as a finished hand.")},
    });
    parser.addPositionalArgument(u"HAND"_s, WaitsCommand::tr("With none, one hand a line is read from standard input."),
                                 u"waits [HAND...]"_s);
    if (const auto status = parseArguments(parser, arguments))
        return *status;
    const QString range = parser.value(u"tiles"_s);
    if (range != "0-9"_L1 && range != "1-9"_L1)
        return wrongCall(fillIn(WaitsCommand::tr("--tiles takes 0-9 or 1-9, not %1."), inQuotes(range)));

    WaitsCommand command{.options = {range == "1-9"_L1, parser.isSet(u"seven-pairs"_s)},
                         .json = parser.isSet(u"json"_s),
                         .liveOnly = parser.isSet(u"live"_s)};
    const QStringList hands = parser.positionalArguments();
    if (hands.isEmpty())
        command.answerStandardInput();
    for (const QString& hand : hands)
        if (!outputHasFailed())
            command.answer(hand, {});
    return command.failed ? BadInput : Success;
}

} // namespace tablemate
