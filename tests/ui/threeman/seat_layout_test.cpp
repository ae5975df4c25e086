#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/threeman/table/seat_layout.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class SeatLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void seatsNeverOverlap() {
        for (const QSizeF area : {QSizeF(570, 330), QSizeF(830, 480), QSizeF(1890, 740), QSizeF(600, 900)}) {
            for (int count = kMinPlayers; count <= kMaxSeats; ++count) {
                const std::vector<QRectF> seats = ui::layOutSeats(area, count, 0.3).seats;
                QCOMPARE(std::ssize(seats), count);
                QVERIFY(seats[1].center().x() > seats[0].center().x());
                for (const QRectF& seat : seats) {
                    QVERIFY(QRectF({}, area).contains(seat) && seat.height() >= 28);
                    QCOMPARE(std::ranges::count_if(seats, [&](const QRectF& other) { return other.intersects(seat); }),
                             1);
                }
            }
        }
    }
};

TABLEMATE_TEST(SeatLayoutTest)
#include "seat_layout_test.moc"
