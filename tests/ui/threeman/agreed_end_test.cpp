#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class AgreedEndTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void anAgreedEndThenARematch() {
        WindowDriver app;
        app.choose("goalUnit", 1);
        app.find("goalAmount").setFocus(Qt::TabFocusReason);
        app.type("2");
        app.click("start");
        app.type("16");
        QCOMPARE(app.text("progress"), u"1 of 2 rolls"_s);
        app.type("16");
        QVERIFY(app.text("result").startsWith(u"Result: Player 1 0; Player 2 2"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.type("16");
        QVERIFY(!app.shows("result"));
        app.finishGame();
        app.click("rematch");
        QCOMPARE(app.text("progress"), u"0 of 2 rolls"_s);
        QCOMPARE(app.gameFiles().size(), 2);
    }

    void theClockEndsATimedGame() {
        WindowDriver app(2);
        app.type("26");
        app.clock().advance(30 * kMinute);
        app.click("finish");
        app.choose("goalUnit", 2);
        app.find("goalAmount").setFocus(Qt::TabFocusReason);
        app.type("60");
        app.click("confirm");
        app.clock().advance(59 * kMinute);
        QCOMPARE(app.text("progress"), u"1 minute left"_s);
        app.clock().advance(kMinute);
        QVERIFY(app.shows("result"));
    }

    void anAgreedEndCanBeCalledOff() {
        WindowDriver app(2);
        app.click("finish");
        QVERIFY(!app.shows("finishOpen"));
        app.click(app.find("finishLater"), QPoint(8, 10));
        app.click("confirm");
        QCOMPARE(app.text("progress"), u"Round 1 of 2"_s);
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.click(app.find("finishOpen"), QPoint(8, 10));
        app.click("confirm");
        app.type("26262626");
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
    }

    void aTimedGameReopenedLateOffersBothWays() {
        WindowDriver app(2);
        app.submit(SetGoal{{Goal::Unit::Minutes, 5}});
        app.clock().jump(kMinute * 24 * 60);
        app.restart();
        QCOMPARE(app.text("prompt"), u"The agreed end has come"_s);
        app.click("endGame");
        QVERIFY(app.shows("result"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.click("playOn");
        app.type("26");
        QCOMPARE(app.text("progress"), u"Playing on past the agreed end"_s);
    }
};

TABLEMATE_TEST(AgreedEndTest)
#include "agreed_end_test.moc"
