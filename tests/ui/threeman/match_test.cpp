#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMimeData>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// The evening as a match.
class MatchTest : public QObject {
    Q_OBJECT

    static void click(WindowDriver& app, std::initializer_list<const char*> names) {
        for (const char* name : names)
            app.click(name);
    }

    static void rematch(WindowDriver& app, const QString& game) {
        app.clock().jump(kMinute);
        app.click("rematch");
        if (!QTest::qWaitFor([&] { return app.find("table").accessibleDescription() == game; }))
            throw std::runtime_error("the evening was not counted");
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void threeGamesWithATieArePlayedByMouseToACopiedResult() {
        WindowDriver app(2);
        click(app, {"die1", "die6", "finish", "confirm"});
        QVERIFY(!app.shows("evening") && !app.shows("oneMoreRound"));
        rematch(app, u"Game 2"_s);
        QVERIFY(app.find("seat1").accessibleName().startsWith(u"Ana, 0 points, 1 win"));

        click(app, {"die1", "die4", "finish", "confirm"});
        QVERIFY(app.text("story").contains(u"tied"));
        QCOMPARE(app.text("evening"), u"After 2 games, the evening is level: Ana, Ben. Wins: Ana 1, Ben 1."_s);
        click(app, {"oneMoreRound", "blankRoll", "die1", "die6", "blankRoll"});
        QCOMPARE(app.text("prompt"), u"Ana wins with 1 point"_s);
        QVERIFY(!app.shows("log"));
        rematch(app, u"Game 3"_s);

        click(app, {"blankRoll", "die1", "die6", "finish", "confirm", "copyResult"});
        const QMimeData& copied = *QGuiApplication::clipboard()->mimeData();
        QVERIFY(copied.hasImage());
        QCOMPARE(
            copied.text().section(u'\n', 1),
            u"Ben wins with 0 points.\nFewest points after 1 roll. Most points: Ana, with 1.\n1. Ben: 0\n2. Ana: 1\n"
            "After 3 games, Ana leads the evening. Wins: Ana 2, Ben 1."_s);
        app.click("showPastGames");
        QVERIFY(app.shows("historyPage"));
    }

    void aPlayerWhoIsRenamedKeepsTheirWins() {
        WindowDriver app(2);
        app.type("16.\n");
        rematch(app, u"Game 2"_s);
        app.submit(Rename{1, "Annie"});
        QVERIFY(app.find("seat1").accessibleName().contains(u"1 win"));
        app.type("016.\n");
        rematch(app, u"Game 3"_s);
        app.type("16.\n");
        QCOMPARE(app.text("evening"), u"After 3 games, Annie leads the evening. Wins: Annie 3."_s);
    }

    void aResultAfterMidnightHasItsEveningsDayAndNoPettyAwards() {
        WindowDriver app;
        const QDate day = eveningOf(app.clock().now());
        app.clock().jump(QDateTime(day.addDays(1), QTime(1, 0)).toMSecsSinceEpoch() - app.clock().now());
        app.window().startGame(setupFor(2));
        app.type("16.\n");
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().section(u'\n', 0, 0), u"Three Man, "_s + QLocale().toString(day));
        QCOMPARE(app.text("result"), u"Result: Ana 0; Ben 1"_s);
    }
};

TABLEMATE_TEST(MatchTest)
#include "match_test.moc"
