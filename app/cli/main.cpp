#include "app/cli/commands.h"
#include "app/console.h"
#include "engine/base/files.h"
#include "engine/base/mingw.h"

#include <cstdio>

namespace {

using namespace tablemate;

ExitStatus dispatch(QStringList arguments) {
    const QString command = arguments.value(1);
    for (const auto& [name, run] :
         {std::pair("waits"_L1, &runWaits), {"score"_L1, &runScore}, {"history"_L1, &runHistory}}) {
        if (command == name) {
            arguments.removeAt(1);
            return run(arguments);
        }
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Answers Ma-Jan hands and scores Three Man games.\n\n"
                                              "  waits [--json] [--live] [--tiles 0-9|1-9|full] [--seven-pairs]\n"
                                              "        [--draws N] [--seen TILES] [--all SIZE | HAND...]\n"
                                              "  score [--json | --csv | --events] FILE\n"
                                              "  history [--json] [FOLDER]"));
    parser.addPositionalArgument(u"COMMAND"_s, Text::tr("waits, score or history. Each has its own --help."));
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (const auto status = parseArguments(parser, arguments))
        return *status;
    return wrongCall(command.isEmpty()
                         ? Text::tr("Give a command: waits, score or history.")
                         : fillIn(Text::tr("%1 is not a command. Use waits, score or history."), inQuotes(command)));
}

} // namespace

int main(int argc, char* argv[]) {
    tablemate::avoidMinGwThreadFault();
    openStandardStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"tablemate-cli"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(TABLEMATE_VERSION));
    installEnglishPlurals();
    surviveFileSizeLimit();

    try {
        const ExitStatus status = dispatch(QCoreApplication::arguments());
        if (std::fflush(stdout) == 0 && !outputHasFailed())
            return status;
        complain(Text::tr("The output could not be written."));
    } catch (const std::bad_alloc&) {
        complain(Text::tr("There is not enough memory for this input."));
    }
    return BadInput;
}
