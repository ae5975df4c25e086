#include "tests/support/probed_program.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class KillTest : public QObject {
    Q_OBJECT

private slots:
    /// Set TABLEMATE_KILLS for a longer run.
    void everyEntryShownSurvivesAKill() {
        const int kills = std::max(10, qEnvironmentVariableIntValue("TABLEMATE_KILLS"));
        const QTemporaryDir home;
        QRandomGenerator random(5);
        int shown = 0;
        for (int round = 0; round <= kills; ++round) {
            ProbedProgram program(APP_PATH, round == 0 ? QStringList{u"--players=Ana,Ben,Cy"_s} : QStringList(),
                                  home.path(), true);
            const int reopened = program.nextFrame().steps;
            QVERIFY2(reopened >= shown,
                     qPrintable(fillIn(u"kill %1: %2 shown, %3 reopened"_s, round, shown, reopened)));
            if (round == 0)
                while (shown < 5 && shown >= 0)
                    shown = program.nextFrame().steps;
            QTest::qSleep(random.bounded(1, 250));
            shown = std::max({shown, reopened, program.kill().steps});
        }
        qInfo("%d entries over %d kills", shown, kills);
        QVERIFY(shown >= 5);
        QCOMPARE(QDir(home.filePath(u"tablemate/games"_s)).entryList({u"*.threeman"_s}).size(), 1);
    }

#ifdef Q_OS_LINUX
    void aGameThatCannotBeSavedSurvivesAnyEnd_data() {
        QTest::addColumn<bool>("isLogout");
        QTest::newRow("a logout") << true;
        QTest::newRow("a kill") << false;
    }

    void aGameThatCannotBeSavedSurvivesAnyEnd() {
        QFETCH(const bool, isLogout);
        const QTemporaryDir home;
        QFile obstacle(home.filePath(u"tablemate"_s)); // In the way of games and settings both.
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        ProbedProgram program(APP_PATH, {u"--players=Ana,Ben,Cy"_s}, home.path(), true);
        int shown = 0;
        while (shown < 5 && shown >= 0)
            shown = program.nextFrame().steps;
        if (isLogout)
            QCOMPARE(program.terminate(), 0);
        shown = std::max(shown, program.kill().steps);
        QVERIFY(obstacle.remove());
        QVERIFY(ProbedProgram(APP_PATH, {}, home.path(), false).nextFrame().steps >= std::max(shown, 5));
    }

    void withNoDisplayItSaysSo() {
        const QTemporaryDir home;
        QProcessEnvironment bare;
        bare.insert(u"HOME"_s, home.path());
        QProcess program;
        program.setProcessEnvironment(bare);
        program.start(QString::fromUtf8(APP_PATH), {});
        QVERIFY(program.waitForFinished() && program.exitStatus() == QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        const QByteArray said = program.readAllStandardError();
        QVERIFY2(said.contains("needs a display") && said.contains("tablemate-cli") && !said.contains("Reinstall"),
                 said.constData());
    }
#endif
};

TABLEMATE_TEST(KillTest)
#include "kill_test.moc"
