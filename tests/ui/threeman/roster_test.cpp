#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QMenu>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void someoneWhoLeftComesBackAsThemselves_data() {
        QTest::addColumn<bool>("typesTheName");
        QTest::newRow("from the empty seat") << false;
        QTest::newRow("by name") << true;
    }

    void someoneWhoLeftComesBackAsThemselves() {
        QFETCH(const bool, typesTheName);
        WindowDriver app(4);
        app.type("44b66+b");
        app.chooseFromMenu("seat1", "Leave");
        app.type("1414");
        QCOMPARE(app.standings(), u"Ana 2, Cy 2, Dev 2, Ben (left) 13"_s);
        app.click("joinSeat");
        app.press(Qt::Key_Down);
        QCOMPARE(dynamic_cast<QMenu&>(app.front()).activeAction()->text(), u"Ben comes back, on 15 points"_s);
        if (typesTheName) {
            app.press(Qt::Key_Down);
            app.press(Qt::Key_Return);
            app.type("BEN ");
            QVERIFY(app.text("whyPoints").startsWith(u"Ben comes back on 13"));
        }
        app.press(Qt::Key_Return);
        app.restart();
        QCOMPARE(app.standings(), u"Ana 2, Cy 2, Dev 2, Ben 15"_s);
        QCOMPARE(app.game().state().seatOf(1), typesTheName ? 3 : 1);
    }

    void whoeverReturnsGetsANewLetterIfTheirsWasTaken() {
        WindowDriver app(3);
        app.chooseFromMenu("seat1", "Leave");
        app.submit(Join{{"Bo", 'B'}, 2});
        app.click("joinSeat");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        app.finishGame();
        app.click("rematch");
        QCOMPARE(app.standings(), u"Ben 0, Cy 0, Bo 0, Ana 0"_s);
    }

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
