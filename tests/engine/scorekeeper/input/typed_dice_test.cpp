#include "tests/support/model_table.h"
#include "tests/support/test_list.h"

using namespace tablemate::test;

/// A shorter run than the benchmark's.
class ModelTableTest : public QObject {
    Q_OBJECT

    static constexpr int kRolls = 10'000;

private slots:
    void slipsAreNoticedAndShiftNothing_data() {
        QTest::addColumn<int>("devices");
        QTest::newRow("one device") << 1;
        QTest::newRow("three") << 3;
    }

    void slipsAreNoticedAndShiftNothing() {
        QFETCH(const int, devices);
        const ModelTable::Tally tally = ModelTable{devices}.play(kRolls, 1000);
        QVERIFY(tally.wrongWithWarning > 0);
        QCOMPARE_LE(tally.wrongInSilence, 2 * kRolls / 1000);
        QCOMPARE(tally.shifts, 0);
    }

    void aCarefulTypistIsLeftInPeace() {
        const ModelTable::Tally tally = ModelTable{1, false}.play(kRolls, 1000);
        QCOMPARE_LT(tally.warnings, kRolls / 1000);
        QCOMPARE(tally.wrongInSilence, 0);
    }
};

TABLEMATE_TEST(ModelTableTest)
#include "model_table_test.moc"
