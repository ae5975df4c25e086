#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QContextMenuEvent>
#include <QPushButton>
#include <QTest>
#include <QWindow>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Slips of the hand must destroy nothing.
class SlipsTest : public QObject {
    Q_OBJECT

    static QRect placeOf(WindowDriver& app, const QWidget& widget) {
        return {widget.mapTo(&app.window(), QPoint()), widget.size()};
    }

    static QString names(WindowDriver& app) {
        QStringList typed;
        for (const QWidget* field : app.all("name"))
            typed << field->property("text").toString();
        return typed.join(u' ').trimmed();
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void whenAGameEndsNothingThatChangesItComesWhereThePadWas() {
        WindowDriver app(3);
        const QRect undo = placeOf(app, app.find("undo"));
        const QRect pad = placeOf(app, *app.find("undo").parentWidget());
        app.submit(SetGoal{{Goal::Unit::Rolls, 1}});
        app.type("16");
        for (const char* name : {"rematch", "newGame", "reopenGame", "oneMoreRound"})
            QVERIFY(!placeOf(app, app.find(name)).intersects(pad));
        app.click(app.window(), undo.center());
        QVERIFY(!app.game().state().ended);
        QVERIFY(placeOf(app, app.find("undo")) == undo && !placeOf(app, app.find("endGame")).intersects(pad));
    }

    void aDoubleClickOnASeatMakesOnePick() {
        WindowDriver app(3);
        app.type("33");
        const QWidget& seat = app.find("seat1");
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           seat.mapTo(&app.window(), seat.rect().center()));
        QCOMPARE(app.game().state().turn.threeMan, 1);
        QCOMPARE(app.game().state().due(), threeman::Due::RollerPick);
    }

    void theSecondHalfOfADoubleClickPressesNothingElse() {
        WindowDriver app(3);
        app.type("1626");
        const QPoint undo = placeOf(app, app.find("undo")).center();
        app.replay();
        QVERIFY(placeOf(app, app.find("leave")).contains({undo.x(), placeOf(app, app.find("leave")).center().y()}));
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           {undo.x(), placeOf(app, app.find("leave")).top() + 3});
        QVERIFY(app.shows("undo"));
        QCOMPARE(app.game().state().rolls, 2);
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {}, undo);
        QCOMPARE(app.game().state().rolls, 0);
    }

    void undoBringsNamesBack() {
        WindowDriver app;
        app.type("Ana\nBen\nCy\nDev");
        app.click(*app.all("removeSeat").at(1));
        app.click("clearSeats");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(names(app), u"Ana Cy Dev"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(names(app), u"Ana Ben Cy Dev"_s);
        app.click("addSeat");
        app.click("addSeat");
        QCOMPARE(app.text("start"), u"Start with 6 players"_s);
    }

    void aNumberInFinishMeansThatMuchMorePlay() {
        for (const auto& [keys, unit, goal] : {std::tuple("2", 0, Goal{Goal::Unit::Rounds, 2}),
                                               {"12", 0, {Goal::Unit::Rounds, 12}},
                                               {"4", 1, {Goal::Unit::Rolls, 4}}}) {
            WindowDriver app(3);
            app.press(Qt::Key_F, Qt::ControlModifier);
            app.type(keys);
            app.choose("goalUnit", unit);
            app.type("\n");
            QVERIFY(!app.game().state().ended && app.game().state().agreement.goal == goal);
        }
    }

    void onTheResultEscapeIsQuietAndEnterIsARematch() {
        WindowDriver app(3);
        app.type("16.\n");
        app.press(Qt::Key_Escape);
        QVERIFY(app.text("story").contains(u"tied"));
        app.type("\n");
        QCOMPARE(app.text("prompt"), u"Ben rolls"_s);
    }

    void fullScreenCanBeFinishedAndLeftByMouse() {
        WindowDriver app(3);
        app.press(Qt::Key_F11);
        for (const char* name : {"finish", "confirm", "leaveFullScreen"})
            app.click(name);
        QVERIFY(app.game().state().ended && !app.window().isFullScreen());
    }

    void lettersNeverActOnAMenu() {
        WindowDriver app;
        app.restart(Setup{seatPeople(u"Ana Ben Sally Cy"_s.split(u' '))});
        app.type("44sally");
        QCOMPARE(app.text("prompt"), u"Sally rolls for points"_s);
        app.type("65");
        QContextMenuEvent request(QContextMenuEvent::Mouse, {5, 5}, app.find("seat0").mapToGlobal(QPoint(5, 5)));
        QCoreApplication::sendEvent(&app.find("seat0"), &request);
        QVERIFY(app.front().inherits("QMenu"));
        app.type("sally");
        QCOMPARE(&app.front(), &app.window());
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 0, Sally 11"_s);
    }

    void theKeyboardReachesASeatByTheArrowsAndByTheMenuBar() {
        WindowDriver app(4);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Right);
        app.type("\n");
        QCOMPARE(app.text("explanation"), u"Why Ben has 0"_s);
        app.goThroughMenus("gp");
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.text("prompt"), u"Ben rolls"_s);
    }

    void aWrongPickIsMendedByClickingTheRightPerson() {
        WindowDriver app(3);
        app.type("44b");
        app.click("seat2");
        QVERIFY(!app.shows("hasDice"));
        QCOMPARE(app.text("pickInstead"), u"Pick Cy instead"_s);
        app.click("pickInstead");
        app.type("65");
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 11"_s);
        QCOMPARE(app.text("story"), u"Roll for points: Cy +11."_s);

        app.type("22b");
        const QRect die = placeOf(app, app.find("die6"));
        app.click("skipRoll");
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
        QCOMPARE(placeOf(app, app.find("die6")), die);
    }

    void pointsByHandDoNotCountOnceAPhoneHasTakenOver() {
        WindowDriver app(3);
        app.chooseFromMenu("seat1", "Add or remove points");
        app.scorekeeper().intake.take(u"phone"_s, TakeOver{});
        app.type("5\n");
        QVERIFY(app.text("dialogError").startsWith(u"Not entered. A phone keeps score."));
        QCOMPARE(pointsOf(app.game().state()), "0 0 0");
    }

    void theKeyboardAnswersAQuestionOnItsButtons() {
        WindowDriver app(3);
        app.type("4");
        app.clock().advance(5'000);
        app.type("25");
        app.clock().advance(5'000);
        app.type("=");
        app.press(Qt::Key_Tab);
        app.type("\n\n");
        QCOMPARE(app.game().state().rolls, 2);
        QCOMPARE(std::get<Roll>(app.game().timeline()[0].step.action).dice, (Dice{4, 2}));
    }

    void rulesSetBeforeTheFirstRollDealTheHat() {
        for (const char* before : {"", "26"}) {
            WindowDriver app(3);
            app.type(before);
            app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
            app.click(app.find("firstThreeMan1"), QPoint(8, 10));
            app.click("confirm");
            app.restart();
            QCOMPARE(app.text("prompt"), *before == 0 ? u"Roll-off: who got the first 3?"_s : u"Ben rolls"_s);
        }
    }
};

TABLEMATE_TEST(SlipsTest)
#include "slips_test.moc"
