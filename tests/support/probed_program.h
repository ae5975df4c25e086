#pragma once

#include "engine/base/text.h"
#include "tests/support/own_home.h"

#include <QProcess>

namespace tablemate::test {

/// A real program with the probe plugin loaded and a home of its own. It is killed when this goes.
class ProbedProgram {
public:
    struct Frame {
        int steps = -1;
        double residentMiB = 0;
        double millisecondsSinceAppearing = 0;
    };

    ProbedProgram(const char* program, const QStringList& arguments, const QString& home, bool plays) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : kHomeVariables)
            environment.insert(QString::fromLatin1(variable), home);
        for (const char* variable : kTempVariables)
            environment.insert(QString::fromLatin1(variable), QDir::toNativeSeparators(home));
        environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s, u"disabled:"_s);
        environment.insert(u"PULSE_SERVER"_s, u"unix:"_s + home + u"/no-sound"_s);
        environment.insert(u"QT_PLUGIN_PATH"_s, QString::fromUtf8(PLUGINS_DIR) + QDir::listSeparator() +
                                                    environment.value(u"QT_PLUGIN_PATH"_s));
        environment.insert(u"QT_QPA_GENERIC_PLUGINS"_s, plays ? u"probe:play"_s : u"probe:watch"_s);
        process_.setProcessEnvironment(environment);
        process_.start(QString::fromUtf8(program), arguments);
    }
    ~ProbedProgram() { kill(); }
    Q_DISABLE_COPY_MOVE(ProbedProgram)

    qint64 id() const { return process_.processId(); }

    /// Empty once the program has ended.
    QByteArray nextLine() {
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead(60'000))
                return {};
        return process_.readLine().trimmed();
    }

    /// Waits for it to end by itself. Returns the exit status, and what it said on standard error.
    std::pair<int, QByteArray> outcome() {
        process_.waitForFinished(60'000);
        return {process_.exitCode(), process_.readAllStandardError()};
    }

    Frame nextFrame() {
        const QByteArray line = nextLine();
        if (line.isEmpty())
            return {};
        const QByteArrayList words = line.split(' ');
        return {words.front().toInt(), words.value(1).toDouble() / 1024, words.value(2).toDouble() / 1e6};
    }

    /// Sends SIGTERM, as a logout does. Returns the exit status, or -1 for a crash.
    int terminate() {
        process_.terminate();
        return process_.waitForFinished(60'000) && process_.exitStatus() == QProcess::NormalExit ? process_.exitCode()
                                                                                                 : -1;
    }

    /// Returns the last frame that it had shown, if any since nextFrame().
    Frame kill() {
        process_.kill();
        process_.waitForFinished();
        Frame last;
        while (process_.canReadLine())
            last = nextFrame();
        return last;
    }

private:
    QProcess process_;
};

} // namespace tablemate::test
