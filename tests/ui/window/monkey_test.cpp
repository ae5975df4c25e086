#include "tests/support/dump.h"
#include "tests/support/model_watch.h"
#include "tests/support/monkey.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    /// Set TABLEMATE_MONKEYS for a longer run, of 500 events each. A row's name is its seed.
    void nothingCrashesOrIsLost_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(6, qEnvironmentVariableIntValue("TABLEMATE_MONKEYS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingCrashesOrIsLost() {
        QFETCH(const int, seed);
        ModelWatch models;
        models.leftOut << u"hands"_s; // The tester would visit a million cells.
        Monkey monkey(static_cast<unsigned>(seed));
        for (int event = 1; event <= 500; ++event) {
            monkey.act();
            if (const LiveGame* live = monkey.app().scorekeeper().store.live(); live != nullptr && event % 50 == 0)
                QCOMPARE(dump(readJournal(readFile(live->saving().path())).game.timeline()), dump(live->timeline()));
        }
    }
};

TABLEMATE_TEST(MonkeyTest)
#include "monkey_test.moc"
