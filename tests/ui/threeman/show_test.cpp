#include "tests/support/painted_texts.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/style/painting.h"
#include "ui/threeman/show.h"
#include "ui/threeman/table/seat_layout.h"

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
        QVERIFY(app.column("log").isEmpty() && app.text("padStep") != u"Click a player");
        app.goTo(600);
        QCOMPARE(app.text("prompt"), u"Ana picks the new 3-man"_s);
        QVERIFY(app.column("log").size() == 1 && app.text("padStep") == u"Click a player");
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
        QCOMPARE(app.find("seat1").accessibleName(), u"Ben, 2 points"_s);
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
        row("36", "Three: Ana has the hat, and picks the new 3-man", Outline, "Three! Who gets the hat?");
        row("44", "Doubles: Ana hands the dice to someone", Outline, "Doubles! Who gets the dice?");
        row("44c51", "Cy rolled for points", FromDice, "Cy +6");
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

    void whileOnePickIsDueNothingNamesTheOther() {
        ShowDriver app(3);
        const auto everythingSaid = [&app] {
            QStringList said;
            for (int time = 600; time < 6'000; time += 100) {
                app.goTo(time);
                said << app.text("prompt") << app.text("story") << paintedTexts(app.find("table"));
                if (app.shows("cheer"))
                    said << app.text("cheer");
            }
            return said.join(u'\n');
        };
        app.type("33");
        const QString first = everythingSaid();
        QVERIFY2(first.contains(u"Who gets the hat?") && !first.contains(u"dice") && !first.contains(u"Doubles"),
                 qPrintable(first));
        app.type("b");
        QVERIFY(!app.shows("cheer"));
        const QString second = everythingSaid();
        QVERIFY2(second.contains(u"Who gets the dice?") && !second.contains(u"hat"), qPrintable(second));
    }

    void flyingPointsNeverCoverTheDiceOrTheirReason() {
        for (const char* keys : {"44a66", "44b66", "44c66", "44d66"}) {
            ShowDriver app(4);
            app.type(keys);
            QWidget& table = app.find("table");
            const QRect middle = ui::layOutSeats(table.size(), 4, 0.25).middle.toRect();
            int framesWithPoints = 0;
            for (int time = 550; time < 1'650; time += 50) {
                app.goTo(time);
                const QImage frame = table.grab().toImage();
                const auto hasChipIn = [&frame](const QRect& area) {
                    for (int y = area.top(); y <= area.bottom(); y += 2)
                        for (int x = area.left(); x <= area.right(); x += 2)
                            if (frame.pixel(x, y) == ui::kChipRed.rgb())
                                return true;
                    return false;
                };
                QVERIFY(!hasChipIn(middle));
                framesWithPoints += hasChipIn(frame.rect()) ? 1 : 0;
            }
            QVERIFY(framesWithPoints > 0);
        }
    }

    void splitDiceSayWhoseTheyAre() {
        WindowDriver app(3, preset("Doubles bounce back"));
        const auto mentions = [&app](const QString& name) { return paintedTexts(app.find("table")).count(name); };
        const qsizetype onTheSeat = mentions(u"Ana"_s);
        for (const char* keys : {"22/cb", "6", "1"}) {
            app.type(keys);
            QCOMPARE(mentions(u"Ben"_s) + mentions(u"Cy"_s), 2 * onTheSeat + 2);
        }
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
        app.submit(SetGoal{{Goal::Unit::Rolls, 1}});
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
        app.submit(SetGoal{{Goal::Unit::Rolls, 1}});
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
