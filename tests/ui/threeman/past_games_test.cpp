#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/threeman/past_games/past_games_page.h"

#include <QSignalSpy>
#include <QTabBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

constexpr Time kDay = kMinute * 24 * 60;

struct HistoryDriver : WindowDriver {
    enum Tab : std::uint8_t { Games, People, Dice };

    void playGame(const QString& names, const char* keys) {
        clock().jump(kMinute);
        window().startGame({scorekeeper().regulars.people().seat(names.split(u' '))});
        type(keys);
        finishGame();
    }

    void showHistory(Tab tab) {
        press(Qt::Key_G, Qt::ControlModifier);
        if (!QTest::qWaitFor([&] { return !text("historyStatus").startsWith(u"Reading"); }))
            throw std::runtime_error("the games were never read");
        clickTab("historyTabs", tab);
    }

    /// Without the date or time that each starts with.
    QStringList gameRows() {
        QStringList rows = column("pastGames");
        for (QString& row : rows)
            row = row.section(u". "_s, 1);
        return rows;
    }
};

} // namespace

class PastGamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("TZ", "UTC");
        prepareApplication();
    }

    void eachPassIsReportedOnce() {
        const QTemporaryDir folder;
        QCOMPARE(writeFile(folder.filePath(u"games/one.threeman"_s), longGame(3, 5)), QString());
        ui::PastGamesLoader loader(folder.filePath(u"games"_s));
        QSignalSpy loaded(&loader, &ui::PastGamesLoader::loaded);
        for (int pass = 1; pass <= 500; ++pass) {
            loader.refresh();
            QVERIFY(loaded.wait(30'000));
            QCoreApplication::processEvents();
            QCOMPARE(loaded.size(), pass);
            QCOMPARE(loader.games().size(), 1U);
        }
    }

    void gamesAreGroupedByEveningAndTheResultHasItsTally() {
        HistoryDriver app;
        app.playGame(u"Ana Ben"_s, "16");
        app.clock().jump(kDay);
        app.playGame(u"Ana Ben Cy"_s, "1656");
        app.clock().jump(kMinute * 5 * 60); // Past midnight, and still the same evening.
        app.playGame(u"Ben Ana"_s, "16");
        QTRY_VERIFY(app.shows("evening"));
        QVERIFY(app.text("evening").endsWith(u"Wins: Ana 1, Ben 1."));
        app.clock().jump(kMinute);
        app.click("rematch");
        app.showHistory(HistoryDriver::Games);
        QCOMPARE(app.gameRows(),
                 (QStringList{u"2 games. Wins: Ana 1, Ben 1"_s, u"Ana 0, Ben 0. 0 rolls, not finished"_s,
                              u"Ben 0, Ana 1. 1 roll"_s, u"Ana 0, Ben 1, Cy 1. 2 rolls"_s, u"1 game. Wins: Ana 1"_s,
                              u"Ana 0, Ben 1. 1 roll"_s}));
        QVERIFY(app.column("pastGames").first().startsWith(u"Friday, 25 December 2026"));
        app.choose("period", 1);
        QCOMPARE(app.text("historyStatus"), u"3 saved games"_s);
        app.choose("period", 4);
        app.find("lastDay").setFocus(Qt::TabFocusReason);
        app.press(Qt::Key_Down);
        QCOMPARE(app.text("historyStatus"), u"1 saved game"_s);
    }

    void pastGamesAreReplayedReopenedAndTrashed() {
        HistoryDriver app;
        app.playGame(u"Ana Ben"_s, "16");
        app.clock().jump(kMinute);
        app.click("rematch");
        app.showHistory(HistoryDriver::Games);
        app.clickRow("pastGames", 2);
        app.click("replayGame");
        QCOMPARE(app.text("watching"), u"Past game"_s);
        app.showHistory(HistoryDriver::Games);
        app.clickRow("pastGames", 2);
        app.click("reopen");
        QCOMPARE(app.text("prompt"), u"Ana wins with 0 points"_s);
#ifdef Q_OS_LINUX // Elsewhere the trash cannot be pointed away from the user's own.
        app.showHistory(HistoryDriver::Games);
        app.clickRow("pastGames", 1);
        app.click("trash");
        QTRY_COMPARE(app.text("historyStatus"), u"1 saved game"_s);
        QCOMPARE(app.gameFiles().size(), 1);
        app.click("bannerAction");
        QTRY_COMPARE(app.text("historyStatus"), u"2 saved games"_s);
#endif
    }

    void aPersonHasFormRecordsAndANemesis() {
        HistoryDriver app;
        app.playGame(u"Ana Ben Cy"_s, "22b652644c12");
        app.playGame(u"Cy Ben Ana"_s, "55b1166b122613");
        app.showHistory(HistoryDriver::People);
        QCOMPARE(app.column("people"), (QStringList{u"Ana"_s, u"Cy"_s, u"Ben"_s}));
        app.clickRow("people", 2);
        QCOMPARE(app.text("personName"), u"Ben"_s);
        QCOMPARE(app.column("people", 4).at(2), u"145.5"_s);
        QCOMPARE(app.text("form"), u"Places, oldest first: 3, 3"_s);
        QCOMPARE(app.text("worstRoll"), u"+11, on 24 Dec 2026"_s);
        QCOMPARE(app.text("doublesFrom"), u"Cy (2), Ana (1)"_s);
    }

    void spellingsAreMergedAndPeopleForgotten() {
        HistoryDriver app;
        app.playGame(u"Sara Ben"_s, "16");
        app.playGame(u"Sarah Ben"_s, "16");
        app.showHistory(HistoryDriver::People);
        app.clickRow("people", static_cast<int>(app.column("people").indexOf(u"Sarah")));
        app.click("merge");
        QCOMPARE(app.find("mergeInto").property("count").toInt(), 1); // Ben has played her.
        app.click("confirm");
        QCOMPARE(app.column("people", 2), (QStringList{u"2"_s, u"0"_s}));
        QCOMPARE(app.text("spellings"), u"Also written as Sarah"_s);
        app.click("forget");
        QCOMPARE(app.column("people"), QStringList{u"Ben"_s});
        app.click("bannerAction");
        app.restart();
        app.showHistory(HistoryDriver::People);
        app.click("separate");
        QCOMPARE(app.column("people").size(), 3);
    }

    void theDiceAreJudgedAndADamagedFileIsNamed() {
        HistoryDriver app;
        app.playGame(u"Ana Ben"_s, "160");
        QCOMPARE(writeFile(app.path("games") + u"/bad.threeman"_s, "nonsense\n"), QString());
        app.showHistory(HistoryDriver::Games);
        QVERIFY(!app.find<QTabBar>("historyTabs").isTabVisible(HistoryDriver::Dice));
        QCOMPARE(app.text("historyStatus"), u"2 saved games, of which 1 cannot be read"_s);
        app.playGame(u"Ana Ben"_s, QByteArray("26").repeated(200).constData());
        app.showHistory(HistoryDriver::Dice);
        QVERIFY(app.text("diceVerdict").startsWith(u"Hard to put down to chance"));
        QVERIFY(app.text("diceLegend").contains(u"1 blank roll,"));
        app.clickTab("historyTabs", HistoryDriver::Games);
        QCOMPARE(app.column("pastGames").filter(u"bad.threeman"_s).size(), 1);
    }
};

TABLEMATE_TEST(PastGamesTest)
#include "past_games_test.moc"
