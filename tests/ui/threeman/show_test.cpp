#include "tests/support/test_list.h"
#include "tests/support/window_driver.h"
#include "ui/threeman/table/result_view.h"
#include "ui/threeman/table/table_view.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

/// Animation is on, and moves only when it is told to.
struct ShowDriver : WindowDriver {
    explicit ShowDriver(int players) : WindowDriver(players) {
        settings().set(setting::kSpeed, AnimationSpeed::Normal);
    }

    void goTo(const char* view, int time) { find(view).findChild<QVariantAnimation*>()->setCurrentTime(time); }

private:
    struct Stopped : QAnimationDriver {
        Stopped() { install(); }
        qint64 elapsed() const override { return 0; }
    } stopped_;
};

} // namespace

class ShowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void nothingGivesTheOutcomeAwayWhileTheDiceTumble() {
        ShowDriver app(3);
        app.type("33");
        app.goTo("table", 500);
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
        QVERIFY(app.column("log").isEmpty() && app.find("die1").isEnabled());
        app.goTo("table", 600);
        QCOMPARE(app.text("prompt"), u"Ana picks the new 3-man"_s);
        QVERIFY(app.column("log").size() == 1 && !app.find("die1").isEnabled());
    }

    void theScorerIsTheHeadlineAndThenGivesWay() {
        ShowDriver app(3);
        app.type("22c66");
        QVERIFY(!app.shows("cheer"));
        app.goTo("table", 700);
        QCOMPARE(app.text("cheer"), u"Cy +12"_s);
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 0"_s);
        app.goTo("table", 2000);
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 12"_s);
        app.goTo("table", 3200);
        QVERIFY(!app.shows("cheer"));
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
    }

    void typingNeverWaits() {
        ShowDriver app(2);
        app.type("14141");
        QVERIFY(!app.find<ui::TableView>("table").isAnimating());
        QCOMPARE(app.find("seat1").accessibleName(), u"Ben, 2 points, key B"_s);
        app.type("6\b");
        QCOMPARE(app.standings(), u"Ana 2, Ben 2"_s);
    }

    void theOutcomeIsSaidOnce() {
        WindowDriver app(2);
        app.type("16");
        QCOMPARE(app.text("story"), QString());
        app.clickTab("details", 2);
        QCOMPARE(app.text("story"), u"Seven: Ben, on Ana’s left, +1."_s);
    }

    void theDecidingRollIsPlayedOutAndThenThePlaces() {
        ShowDriver app(3);
        app.game().submit(SetGoal{{Goal::Unit::Rolls, 1}});
        app.type("16");
        QVERIFY(app.game().state().ended);
        app.goTo("table", 700);
        QCOMPARE(app.text("cheer"), u"Cy +1"_s);
        QVERIFY(!app.shows("rematch"));
        app.goTo("table", 10'000);
        QCOMPARE(app.text("prompt"), u"And the winner is…"_s);
        QVERIFY(!app.shows("standings"));
        app.goTo("result", ResultScript(3).timeOfPlace(0) + 10);
        QCOMPARE(app.text("prompt"), u"Ana wins with 0 points"_s);
    }

    void anyKeySkipsToTheEndOnBothScreens() {
        ShowDriver app(3);
        app.press(Qt::Key_B, Qt::ControlModifier);
        app.game().submit(SetGoal{{Goal::Unit::Rolls, 1}});
        app.type("16x");
        QCOMPARE(app.text("prompt"), u"Ana wins with 0 points"_s);
        QVERIFY(app.text("story").contains(u"tied"));
        int results = 0;
        for (QWidget* widget : QApplication::allWidgets())
            if (const auto* result = qobject_cast<ui::ResultView*>(widget))
                results += result->isVisible() && !result->isRevealing() ? 1 : 0;
        QCOMPARE(results, 2);

        app.click(app.find("result"), app.find("result").rect().center() + QPoint(0, 20)); // On Cy.
        QCOMPARE(app.column("log").size(), 1);
    }

    void backspaceDuringTheEndingUndoesAtOnce() {
        ShowDriver app(3);
        app.type("16.\n\b");
        QVERIFY(!app.shows("result"));
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 1"_s);
    }
};

TABLEMATE_TEST(ShowTest)
#include "show_test.moc"
