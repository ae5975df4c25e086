#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/threeman/show.h"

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

    ui::Show& show() { return *find("playScreen").findChild<ui::Show*>(); }
    void goTo(int time) { show().findChild<QVariantAnimation*>()->setCurrentTime(time); }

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
        app.goTo(500);
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
        QVERIFY(app.column("log").isEmpty() && app.find("die1").isEnabled());
        app.goTo(600);
        QCOMPARE(app.text("prompt"), u"Ana picks the new 3-man"_s);
        QVERIFY(app.column("log").size() == 1 && !app.find("die1").isEnabled());
    }

    void theScorerIsTheHeadlineAndThenGivesWay() {
        ShowDriver app(3);
        app.type("22c66");
        QVERIFY(!app.shows("cheer"));
        app.goTo(700);
        QCOMPARE(app.text("cheer"), u"Cy +12"_s);
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 0"_s);
        app.goTo(2000);
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 12"_s);
        app.goTo(3200);
        QVERIFY(!app.shows("cheer"));
        QCOMPARE(app.text("prompt"), u"Ana rolls"_s);
    }

    void typingNeverWaits() {
        ShowDriver app(2);
        app.type("14141");
        QCOMPARE(app.show().phase(), ui::Show::Phase::Resting);
        QCOMPARE(app.find("seat1").accessibleName(), u"Ben, 2 points, key B"_s);
        app.type("6\b");
        QCOMPARE(app.standings(), u"Ana 2, Ben 2"_s);
    }

    void theLastReasonStaysUnderTheHeadline() {
        WindowDriver app(2);
        app.press(Qt::Key_F11);
        app.type("16");
        QCOMPARE(app.text("story"), u"Seven: Ben, on Ana’s left, +1."_s);
    }

    void eachStepDrawsItsReason_data() {
        using enum Reason::Shape;
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("shape");
        QTest::addColumn<QString>("cheer");
        const auto row = [](const char* keys, const char* reason, Reason::Shape shape, const char* cheer) {
            QTest::newRow(keys) << QByteArray(keys) << QString::fromUtf8(reason) << static_cast<int>(shape)
                                << QString::fromUtf8(cheer);
        };
        row("16", "Seven: on Ana’s left", Arrow, "Cy +1");
        row("56", "Eleven: on Ana’s right", Arrow, "Ben +1");
        row("14", "Social: everyone", Ring, "Everyone +1");
        row("26", "No rule: the dice pass on", Arrow, "");
        row("2636", "Three: the 3-man, in the hat", DiceToHat, "Ana +1");
        row("36", "Three: Ana has the hat, and picks the new 3-man", Outline, "Three, by the 3-man!");
        row("44", "Doubles: Ana hands the dice to someone", Outline, "Doubles!");
        row("44c51", "Handed the dice: gets the total", FromDice, "Cy +6");
    }

    void eachStepDrawsItsReason() {
        QFETCH(const QByteArray, keys);
        ShowDriver app(3);
        app.type(keys.constData());
        app.goTo(1000);
        const Scene& scene = app.show().scene();
        QTEST(scene.reason.text, "reason");
        QTEST(static_cast<int>(scene.reason.shape), "shape");
        QTEST(scene.cheer.headline, "cheer");
        QVERIFY(scene.cheer.rule != u"Doubles");
    }

    void aKeyDuringAThrowBringsItDownAndThrowsNoMore() {
        ShowDriver app(3);
        Setup setup = setupFor(3);
        setup.appThrows = true;
        app.window().startGame(setup);
        app.type(" ");
        app.goTo(1200);
        QCOMPARE(app.show().phase(), ui::Show::Phase::Tumbling);
        app.type(" ");
        QCOMPARE(app.show().phase(), ui::Show::Phase::Resting);
        QCOMPARE(app.game().state().rolls, 1);
    }

    void theDecidingRollIsPlayedOutAndThenThePlaces() {
        ShowDriver app(3);
        app.game().submit(SetGoal{{Goal::Unit::Rolls, 1}});
        app.type("16");
        QVERIFY(app.game().state().ended);
        app.goTo(700);
        QCOMPARE(app.text("cheer"), u"Cy +1"_s);
        QVERIFY(!app.shows("rematch"));
        app.goTo(10'000);
        QCOMPARE(app.text("prompt"), u"And the winner is…"_s);
        QVERIFY(!app.shows("standings"));
        app.goTo(ResultScript(app.game().state()).timeOfPlace(0) + 10);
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
            if (const auto* show = widget->findChild<ui::Show*>({}, Qt::FindDirectChildrenOnly))
                results += show->phase() == ui::Show::Phase::Result ? 1 : 0;
        QCOMPARE(results, 2);

        app.click(app.find("result"),
                  app.find("result").rect().center() + QPoint(0, app.find("result").height() / 7)); // On Cy.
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
