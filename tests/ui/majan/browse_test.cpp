#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_registry.h"

#include <QHeaderView>
#include <QTableView>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class BrowseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void itFindsTheHandsThatWaitOnEverything() {
        MaJanDriver app(MaJanDriver::Browse);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("handCount"), u"264,220 hands"_s, 60'000);
        app.click("bar10");
        QTRY_COMPARE(app.text("handCount"), u"2 hands"_s);
        app.click("arrangementsField");
        app.type("x");
        QVERIFY(app.text("queryError").startsWith(u"Arrangements: \"x\""));
        app.press(Qt::Key_Backspace);
        app.type("10+\t00");
        QTRY_COMPARE(app.text("handCount"), u"1 hand"_s);
        app.clickRow("hands", 0);
        QCOMPARE(app.text("handField"), u"0001234567888"_s);
    }

    void itOpensOnTheMostWaitsAndSortsByHeadingsOrKeys() {
        MaJanDriver app(MaJanDriver::Browse);
        auto& table = app.find<QTableView>("hands");
        const auto first = [&](int column) { return table.model()->index(0, column).data().toString(); };
        QTRY_COMPARE_WITH_TIMEOUT(first(1), u"0, 1, 2, 3, 4, 5, 6, 7, 8, 9"_s, 60'000);
        QHeaderView& header = *table.horizontalHeader();
        app.click(*header.viewport(), QPoint(header.sectionViewportPosition(3) + 20, 8));
        QTRY_COMPARE(first(3), u"17"_s);
        while (!table.hasFocus())
            app.press(Qt::Key_Tab);
        app.press(Qt::Key_Right);
        QTRY_COMPARE(first(3), u"0"_s);
    }

    void tilesOneToNineHaveNoTenthBar() {
        MaJanDriver app(MaJanDriver::Browse);
        app.click("bar10");
        app.chooseSet(majan::TileSet::OneToNine);
        QVERIFY(!app.shows("bar10"));
        QTRY_COMPARE_WITH_TIMEOUT(app.text("handCount"), u"93,600 hands"_s, 60'000);
        app.click("bar9");
        QTRY_COMPARE(app.text("handCount"), u"1 hand"_s);
        app.click("clearSearch");
        QTRY_COMPARE(app.text("handCount"), u"93,600 hands"_s);
    }
};

TABLEMATE_TEST(BrowseTest)
#include "browse_test.moc"
