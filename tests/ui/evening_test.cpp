#include "engine/base/files.h"
#include "engine/formats/threeman/journal.h"
#include "tests/support/test_list.h"
#include "tests/support/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QScrollBar>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class EveningTest : public QObject {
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

    void aCorrectionIsPreviewedAndUndoneWhole() {
        WindowDriver app(3);
        app.type("261614");
        app.chooseFromMenu("log", "Correct", 2);
        app.type("56");
        QCOMPARE(app.text("changes"), u"Ben: 1 → 2 (+1)"_s);
        app.type("44");
        app.click(app.find("onwards"), QPoint(8, 8));
        QVERIFY(!app.find("confirm").isEnabled());
        QCOMPARE(app.text("question"), u"After roll 1, Ana picks who rolls for points:"_s);
        app.type("c\n");
        QCOMPARE(app.standings(), u"Ana 1, Ben 1, Cy 8"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.standings(), u"Ben 1, Cy 1, Ana 2"_s);

        app.chooseFromMenu("log", "Insert", 0);
        app.type("14\n");
        app.chooseFromMenu("log", "Delete", 3);
        app.click(app.find("asShown"), QPoint(8, 8));
        app.click("confirm");
        app.restart();
        QCOMPARE(app.standings(), u"Ana 2, Ben 2, Cy 2"_s);
    }

    void replayLeavesTheGameAlone() {
        WindowDriver app(2);
        app.type("141414");
        app.click(app.find("scrubber"), QPoint(2, 8));
        QCOMPARE(app.standings(), u"Ana 0, Ben 0"_s);
        app.press(Qt::Key_Right);
        app.type("16");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.standings(), u"Ana 1, Ben 1"_s);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.standings(), u"Ana 3, Ben 3"_s);
    }

    void aCorrectionThatChangesNothingIsNotEntered() {
        WindowDriver app(2);
        app.type("1626");
        app.chooseFromMenu("log", "Correct", 1);
        QVERIFY(!app.find("confirm").isEnabled());
        app.type("56\n");
        QCOMPARE(app.column("log").first().left(33), u"Roll 1: Ana’s 1-6 is now Ana’s 5-"_s);
    }

    void doublesAreSplitAndBounce() {
        WindowDriver app(3, presets()[2]);
        app.type("22/bc");
        QCOMPARE(app.text("prompt"), u"Ben and Cy roll a die each"_s);
        app.type("55");
        QCOMPARE(app.text("prompt"), u"Ana rolls for double points"_s);
        app.type("12");
        QCOMPARE(app.text("story"), u"Doubles: Ana +6, twice the total."_s);
    }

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
        app.press(Qt::Key_E, Qt::ControlModifier);
        app.click("rematch");
        QCOMPARE(app.text("progress"), u"0 of 2 rolls"_s);
        QCOMPARE(app.gameFiles().size(), 2);
    }

    void theClockEndsATimedGame() {
        WindowDriver app(2);
        app.type("26");
        app.clock().advance(30 * kMinute);
        app.press(Qt::Key_G, Qt::AltModifier);
        app.press(Qt::Key_A);
        app.choose("goalUnit", 3);
        app.click("confirm");
        app.clock().advance(59 * kMinute);
        QCOMPARE(app.text("progress"), u"59 of 60 minutes"_s);
        app.clock().advance(kMinute);
        QVERIFY(app.shows("result"));
    }

    void aTimedGameReopenedLateOffersBothWays() {
        WindowDriver app(2);
        app.game().submit(SetGoal{{Goal::Unit::Minutes, 5}});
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

    void exportsAreWritten() {
        WindowDriver app(2);
        app.type("16");
        const auto exportAs = [&](Qt::Key item, const char* name) {
            app.press(Qt::Key_G, Qt::AltModifier);
            app.press(item);
            app.find<QLineEdit>("fileNameEdit").setText(app.path(name));
            dynamic_cast<QDialog&>(app.front()).accept();
            app.front();
            return readFile(app.path(name));
        };
        QVERIFY(exportAs(Qt::Key_C, "sheet.csv").endsWith("1,Ana,1,6,0,1\r\n"));
        QCOMPARE(QImage::fromData(exportAs(Qt::Key_I, "result.png")).size(), QSize(1800, 1300));
        QCOMPARE(exportAs(Qt::Key_Y, "copy.threeman"), readFile(app.gameFiles().first()));
    }

    void anAddedSuffixReplacesNoFileUnasked() {
        WindowDriver app(2);
        QCOMPARE(writeFile(app.path("friday.threeman"), "last week"), QString());
        const auto saveAsFriday = [&] {
            app.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
            app.find<QLineEdit>("fileNameEdit").setText(app.path("friday"));
            dynamic_cast<QDialog&>(app.front()).accept();
        };
        saveAsFriday();
        QCOMPARE(app.front().windowTitle(), u"Replace friday.threeman?"_s);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Escape);
        QCOMPARE(readFile(app.path("friday.threeman")), "last week");
        saveAsFriday();
        app.click("confirm");
        QCOMPARE(readFile(app.path("friday.threeman")), readFile(app.gameFiles().first()));
    }

    void twelvePlayersNeedNoScrolling() {
        WindowDriver app(12);
        app.window().resize(1366, 700);
        const auto& standings = app.find<QAbstractItemView>("standings");
        QCOMPARE(standings.verticalScrollBar()->maximum() + standings.horizontalScrollBar()->maximum(), 0);
    }
};

TABLEMATE_TEST(EveningTest)
#include "evening_test.moc"
