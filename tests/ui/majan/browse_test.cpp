#include "tests/support/ma_jan_driver.h"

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
};

QTEST_MAIN(BrowseTest)
#include "browse_test.moc"
