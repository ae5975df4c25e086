#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/latest_job.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class LatestJobTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void onlyTheLatestIsDeliveredAndTheRestAreToldToStop() {
        QList<int> delivered;
        ui::LatestJob job;
        const auto deliver = [&](int result) { delivered << result; };
        const auto untilCancelled = [](const ui::LatestJob::IsCancelled& isCancelled) {
            while (!isCancelled())
                QThread::msleep(1);
            return 0;
        };
        for (int round = 1; round <= 50; ++round) {
            job.start(untilCancelled, deliver);
            job.start([](const auto&) { return -1; }, deliver);
            QThread::msleep(round % 3);
            job.start([round](const auto&) { return round; }, deliver);
            QVERIFY(QTest::qWaitFor([&] { return !job.isRunning(); }));
            QCOMPARE(std::exchange(delivered, {}), QList{round});
        }
        job.start(untilCancelled, deliver); // Its end must not wait for ever.
    }
};

TABLEMATE_TEST(LatestJobTest)
#include "latest_job_test.moc"
