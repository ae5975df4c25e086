#include "tests/support/probed_program.h"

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
            const int reopened = program.nextFrame().logRows;
            QVERIFY2(reopened >= shown,
                     qPrintable(fillIn(u"kill %1: %2 shown, %3 reopened"_s, round, shown, reopened)));
            if (round == 0)
                while (shown < 5 && shown >= 0)
                    shown = program.nextFrame().logRows;
            QTest::qSleep(random.bounded(1, 250));
            shown = std::max({shown, reopened, program.kill().logRows});
        }
        qInfo("%d entries over %d kills", shown, kills);
        QVERIFY(shown >= 5);
    }
};

QTEST_GUILESS_MAIN(KillTest)
#include "kill_test.moc"
