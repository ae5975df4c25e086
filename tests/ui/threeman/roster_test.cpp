#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void peopleComeAndGo() {
        WindowDriver app(3);
        app.type("1414");
        app.chooseFromMenu("seat0", "Someone joins");
        app.type("Dev\n");
        QCOMPARE(app.standings(), u"Ana 2, Dev 2, Ben 2, Cy 2"_s);
        app.chooseFromMenu("seat0", "Sit out");
        QCOMPARE(app.text("prompt"), u"Who is the 3-man?"_s);
        app.type("c14");
        app.chooseFromMenu("seat0", "Come back");
        QCOMPARE(app.text("points"), u"1"_s);
        app.type("\n");
        app.chooseFromMenu("seat2", "Rename");
        app.type("Benny\n");
        app.chooseFromMenu("seat3", "Move seat");
        app.choose("seat", 0);
        app.click("confirm");
        app.chooseFromMenu("seat2", "Leave");
        QCOMPARE(app.standings(), u"Cy 3, Ana 3, Benny 3, Dev (left) 3"_s);
        QCOMPARE(app.text("prompt"), u"Benny rolls"_s);
    }

    void pointsByHandAndTheirReasons() {
        WindowDriver app(3);
        app.type("1426");
        app.chooseFromMenu("seat2", "Add or remove");
        app.type("-4\tGood joke\n");
        app.chooseFromMenu("seat2", "Has the dice");
        app.chooseFromMenu("seat1", "Make them the 3-man");
        app.type("13");
        app.click("seat2");
        QCOMPARE(app.text("explanation"), u"Why Cy has -3"_s);
        QCOMPARE(app.column("log"), (QStringList{u"Points by hand. Cy −4: Good joke."_s,
                                                 u"Roll 1, 1 and 4: Ana. Social: everyone +1."_s}));
        QCOMPARE(app.standings(), u"Cy -3, Ana 1, Ben 2"_s);
    }

    void theOfferedAverageFollowsThePhones() {
        WindowDriver app(3);
        app.chooseFromMenu("seat2", "Sit out");
        app.type("1414");
        app.chooseFromMenu("seat2", "Come back");
        QCOMPARE(app.text("points"), u"2"_s);
        for (int roll = 0; roll < 5; ++roll)
            app.rollByPhone(1, 4);
        app.type("\n");
        QCOMPARE(app.standings(), u"Ana 7, Ben 7, Cy 7"_s);

        app.press(Qt::Key_J, Qt::ControlModifier);
        app.type("Dev");
        app.rollByPhone(1, 4);
        app.type("\n");
        QCOMPARE(app.standings(), u"Ana 8, Ben 8, Cy 8, Dev 8"_s);
    }

    void aNumberThatWasTypedStands() {
        WindowDriver app(3);
        app.chooseFromMenu("seat2", "Sit out");
        app.type("14");
        app.chooseFromMenu("seat2", "Come back");
        app.type("2");
        for (int roll = 0; roll < 3; ++roll) // The average passes the same number on its way.
            app.rollByPhone(1, 4);
        app.type("\n");
        QCOMPARE(app.standings(), u"Cy 2, Ana 4, Ben 4"_s);
    }
};

TABLEMATE_TEST(RosterTest)
#include "roster_test.moc"
