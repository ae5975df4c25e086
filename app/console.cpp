#include "app/console.h"

#include <cstdio>

namespace tablemate {
namespace {

struct Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

} // namespace

void printOut(const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stdout);
}

bool outputHasFailed() {
    return std::ferror(stdout) != 0;
}

void complain(const QString& message) {
    std::fflush(stdout);
    std::fputs(fillIn(u"%1: %2\n"_s, QCoreApplication::applicationName(), message).toUtf8().constData(), stderr);
}

ExitStatus wrongCall(const QString& message) {
    complain(fillIn(Console::tr("%1 See --help."), message));
    return WrongCall;
}

std::optional<ExitStatus> parseArguments(QCommandLineParser& parser, const QStringList& arguments) {
    const QCommandLineOption help({u"h"_s, u"help"_s}, Console::tr("Show this help."));
    parser.addOption(help);
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(arguments))
        return wrongCall(parser.errorText());
    if (parser.isSet(help))
        printOut(parser.helpText().toUtf8());
    else if (parser.isSet(version))
        printLine(QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion());
    else
        return std::nullopt;
    return Success;
}

} // namespace tablemate
