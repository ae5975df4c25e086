#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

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
        app.game().submit(SetGoal{{Goal::Unit::Rolls, 1}});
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

    void aSeatsLetterOpensItsMenuAndDiceCloseIt() {
        WindowDriver app(3);
        app.type("b36");
        QCOMPARE(app.text("prompt"), u"Ana picks the new 3-man"_s);
        app.type("cb");
        QVERIFY(app.front().inherits("QMenu"));
        for (int item = 0; item < 5; ++item)
            app.press(Qt::Key_Down);
        app.type("\n");
        QVERIFY(!app.game().state().isPlaying(1));
    }

    void rulesSetBeforeTheFirstRollDealTheHat() {
        for (const char* before : {"", "26"}) {
            WindowDriver app(3);
            app.type(before);
            app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
            app.click("optionsLine");
            app.choose("firstThreeMan", static_cast<int>(FirstThreeMan::Chosen));
            app.click("confirm");
            app.restart();
            QCOMPARE(app.text("prompt"), *before == 0 ? u"Who is the 3-man?"_s : u"Ben rolls"_s);
        }
    }
};

TABLEMATE_TEST(SlipsTest)
#include "slips_test.moc"
