#include "formats/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace tablemate;

namespace {

struct Run {
    int status;
    QByteArray out;
    QByteArray errors;
};

Run cli(const char* arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(QString::fromUtf8(CLI_PATH), QProcess::splitCommand(QString::fromUtf8(arguments)));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(120'000);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray sample(const char* name) {
    return readFile(QString::fromUtf8(SAMPLES_DIR "/") + QString::fromUtf8(name));
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void waitsPrintsArrangements() {
        QCOMPARE(cli("waits 1234444777999").out,
                 "(123)(44)(777)(999)[44]\n(123)(444)(777)(999)[4]\n(234)(444)(777)(999)[1]\n");
        QCOMPARE(cli("waits --live 1234444777999").out, "(234)(444)(777)(999)[1]\n");
        QCOMPARE(cli("waits --seven-pairs 1122446678899").out, "(11)(22)(44)(66)(88)(99)[7]\n");
        QCOMPARE(cli("waits 11123").out, "(11)(123)\n");
    }

    void waitsJsonKeepsItsKeys() {
        QCOMPARE(cli("waits --json --tiles 1-9 1255").out,
                 R"({"arrangements":[{"digits":[3],"text":"(55)[12]"}],"distance":0,"exhausted":[],"hand":"1255",)"
                 R"("helpful":[3],"waits":[3]})"
                 "\n");
        QCOMPARE(cli("waits --json 91").out, R"({"complete":false,"discards":[{"digit":1,"distance":0,"helpful":[9]},)"
                                             R"({"digit":9,"distance":0,"helpful":[1]}],"groupings":[],"hand":"19"})"
                                             "\n");
    }

    void waitsCarriesOnPastBadLines() {
        const Run run = cli("waits --json", "\xEF\xBB\xBF"
                                            "1\r\n\r\n123\r\n2");
        const QByteArrayList lines = run.out.trimmed().split('\n');
        QCOMPARE(run.status, 1);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(QJsonDocument::fromJson(lines[1])["input"_L1].toString(), u"123"_s);
        QVERIFY2(run.errors.contains("line 3") && run.errors.contains("3 tiles"), run.errors.constData());
    }

    void scoreReadsScenariosAndGames() {
        QCOMPARE(cli("score --json -", sample("scenario.txt")).out,
                 R"({"players":[{"name":"Player 0","points":3},{"name":"Player 1","points":2},)"
                 R"({"name":"Player 2","points":8}],"rolls":8,"winner":1})"
                 "\n");
        QVERIFY(cli("score -", sample("scenario.txt")).out.endsWith("Winner: Player 1\n"));
        QVERIFY(cli("score --csv -", sample("scenario.txt")).out.endsWith(",4,4,3,2,8\r\n"));
        QVERIFY(cli("score --events -", sample("scenario.txt"))
                    .out.contains("\n1,,Player 0,1,4,points,Social,Player 2,1,1,"));
        const auto game = QJsonDocument::fromJson(cli("score --json -", sample("format-1/every-entry.threeman")).out);
        QCOMPARE(game["players"_L1][3].toObject(),
                 (QJsonObject{{u"name"_s, u"Ana"_s}, {u"points"_s, 4}, {u"left"_s, true}}));
        QCOMPARE(game["players"_L1][game["winner"_L1].toInt()]["name"_L1].toString(), u"Dev"_s);
    }

#ifdef Q_OS_LINUX
    void itStopsWhenItsOutputFails() {
        QProcess process;
        process.setStandardOutputFile(u"/dev/full"_s);
        process.start(QString::fromUtf8(CLI_PATH), {u"waits"_s});
        process.write("1\n"); // The input stays open, so only the failure can end it.
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("could not be written"));
    }
#endif

    void exitStatuses() {
        const Run torn = cli("score -", sample("format-1/every-entry.threeman") + "{\"die");
        QCOMPARE(torn.status, 0);
        QVERIFY(torn.errors.contains("warning"));
        QCOMPARE(cli("score -", sample("format-1/every-entry.threeman") + "garbage\n").status, 1);
        for (const char* call : {"--help", "--version", "waits --help", "score --version", "waits 1122446678899"})
            QCOMPARE(cli(call).status, 0);
        for (const char* call : {"score no-such-file", "score -", "waits --tiles 1-9 0"})
            QCOMPARE(cli(call).status, 1);
        for (const char* call : {"", "dance", "waits --nope", "waits --tiles 2-9", "score", "score --json --csv -"})
            QCOMPARE(cli(call).status, 2);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
