#include "engine/base/files.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QMenu>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// From one game to the next, and who is at the table.
class EveningTest : public QObject {
    Q_OBJECT

    static bool hasEnded(const QString& path) { return readJournal(readFile(path)).game.state().ended; }

    static QPoint placeOf(WindowDriver& app, const QString& name) {
        for (const char* seat : {"seat0", "seat1", "seat2"})
            if (app.find(seat).accessibleName().startsWith(name))
                return app.find(seat).mapTo(&app.find("table"), QPoint());
        return {};
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void aFirstGameNeedsNoMenu() {
        WindowDriver app;
        for (const char* name : {"start", "die1", "die6", "blankRoll", "finish", "confirm"})
            app.click(name);
        QCOMPARE(app.text("prompt"), u"Player 1 wins with 0 points"_s);
        QVERIFY(hasEnded(app.game().saving().path()));
        app.click("rematch");
        QCOMPARE(app.text("prompt"), u"Player 2 rolls"_s);
    }

    void theFarViewShowsTheRules() {
        WindowDriver app(3);
        app.press(Qt::Key_F11);
        app.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(app.all("ruleSentence", "ruleBoard").size(), 5);
        app.press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(app.shows("standings") && !app.shows("ruleBoard"));
    }

    void theNextGameFinishesThisOneUnlessTold() {
        WindowDriver app(3);
        app.type("16");
        const QString first = app.game().saving().path();
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!hasEnded(first));
        app.click("start");
        QCOMPARE(
            app.text("notice"),
            u"The last game is finished. Ana wins with 0 points. Ana and Ben tied. With no roll-off, Ana wins by the earlier seat. Most points: Cy, with 1."_s);
        QVERIFY(hasEnded(first));

        app.click("bannerAction");
        QVERIFY(!hasEnded(first));
        QCOMPARE(pointsIn(first), "0 0 1");
        QCOMPARE(app.gameFiles().size(), 2);
        QVERIFY(!QFile::exists(first + u".lock"_s));
    }

    void anEmptyGameAFileAndTheCommandLineFinishNothing() {
        WindowDriver app(2);
        const QString empty = app.game().saving().path();
        app.submit(threeman::Rematch{});
        QVERIFY(!app.shows("notice") && !hasEnded(empty));

        app.type("16");
        const QString played = app.game().saving().path();
        app.window().openFile(empty);
        app.window().openFile(played);
        app.restart(setupFor(3));
        QVERIFY(!hasEnded(played));
    }

    void aRematchMovesTheDiceAndNoSeat() {
        WindowDriver app(3);
        const QList<QPoint> places{placeOf(app, u"Ana"_s), placeOf(app, u"Ben"_s), placeOf(app, u"Cy"_s)};
        for (const QString& first : {u"Ben"_s, u"Cy"_s, u"Ana"_s, u"Ben"_s}) {
            app.finishGame();
            app.click("rematch");
            app.restart();
            QCOMPARE(app.text("prompt"), first + u" rolls"_s);
            QCOMPARE((QList{placeOf(app, u"Ana"_s), placeOf(app, u"Ben"_s), placeOf(app, u"Cy"_s)}), places);
        }
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.click("start");
        QCOMPARE(placeOf(app, u"Ana"_s), places.first());
    }

    void aClickBringsSomeoneBackAndOffersTheirHat() {
        WindowDriver app(4);
        app.chooseFromMenu("seat0", "Sit out");
        app.chooseFromMenu("seat3", "Sit out");
        app.type("b14");
        app.click("seat3");
        QVERIFY(!app.shows("offer"));
        app.click("seat0");
        QCOMPARE(app.standings(), u"Ana 1, Ben 1, Cy 1, Dev 1"_s);
        QCOMPARE(app.text("choice"), u"Give Ana the hat back"_s);
        app.click("choice");
        QCOMPARE(app.game().state().turn.threeMan, 0);
    }

    void shufflingKeepsEveryone() {
        WindowDriver app(14);
        const auto seated = [&] {
            QStringList names;
            for (const Person& person : app.game().game().setup().people)
                names << toText(person.name) + QLatin1Char(person.key);
            return names;
        };
        const QStringList before = seated();
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.click("shuffleSeats");
        app.click("start");
        QVERIFY(seated() != before);
        QVERIFY(std::ranges::is_permutation(seated(), before));
    }
};

TABLEMATE_TEST(EveningTest)
#include "evening_test.moc"
