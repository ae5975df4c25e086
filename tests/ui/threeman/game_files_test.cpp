#include "engine/base/files.h"
#include "engine/formats/threeman/journal.h"
#include "tests/support/window_driver.h"

#include <QMimeData>
#include <QTest>

#ifdef Q_OS_UNIX
#include "tests/support/file_size_limit.h"
#include "tests/support/test_registry.h"
#endif

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aFileThatTheSystemHandsOverIsOpened() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("friday.threeman"), longGame(3, 10)), QString());
        QFileOpenEvent request(app.path("friday.threeman"));
        QCoreApplication::sendEvent(qApp, &request);
        QVERIFY(app.shows("standings"));
        QVERIFY(app.game().saving().path().endsWith(u"friday.threeman"));
    }

    void aDroppedFileOpens() {
        WindowDriver app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromUtf8(SAMPLES_DIR "/scenario.txt"))});
        // Qt 6.4 takes only a QPoint here, and the newest deprecates that.
        using Place = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                                 Qt::MouseButtons, Qt::KeyboardModifiers>,
                                         QPointF, QPoint>;
        QDragEnterEvent enter(Place(700, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QDropEvent drop({700, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);
        QVERIFY(app.shows("replayScreen"));
    }

#ifdef Q_OS_UNIX
    void playGoesOnWhileSavingFails() {
        WindowDriver app(2);
        const QString first = app.gameFiles().first();
        bool warned = false;
        bool refusedToClose = false;
        {
            const FileSizeLimit limit(QFileInfo(first).size() + 10);
            app.type("1414");
            warned = app.shows("savingBanner");
            refusedToClose = !app.window().close();
            app.front().close();
            app.window().startGame(setupFor(2));
        }
        QVERIFY(warned && refusedToClose);
        app.clock().advance(Autosave::kCheckGap);
        QVERIFY(!app.shows("savingBanner"));
        QCOMPARE(pointsOf(readJournal(readFile(first)).game), "2 2");
    }
#endif

    void aTornLineIsDroppedWithANotice() {
        WindowDriver app;
        const QByteArray whole = longGame(3, 5);
        QCOMPARE(writeFile(app.path("torn.threeman"), whole + "{\"die1\":4,\"di"), QString());
        app.window().openFile(app.path("torn.threeman"));
        QVERIFY(app.text("notice").contains(u"was dropped"));
        app.type("14");
        const Journal reread = readJournal(readFile(app.path("torn.threeman")));
        QCOMPARE(reread.health, Journal::Health::Whole);
        QCOMPARE(reread.game.state().rolls, readJournal(whole).game.state().rolls + 1);
    }

    void aDamagedGameOpensAsACopy() {
        WindowDriver app;
        const QByteArray damaged = longGame(3, 9).replace("\"id\":4,", "\"id\"#4,");
        QCOMPARE(writeFile(app.path("bad.threeman"), damaged), QString());
        app.window().openFile(app.path("bad.threeman"));
        QVERIFY(app.text("notice").contains(u"Line 5 is damaged"));
        app.click("bannerAction");
        QCOMPARE(app.game().timeline().size(), 3);
        QCOMPARE(readFile(app.path("bad.threeman")), damaged);
    }

    void aGameInUseIsNotOpenedAgain() {
        WindowDriver first(2);
        const QString path = first.gameFiles().first();
        WindowDriver second;
        second.window().openFile(path);
        QVERIFY(second.text("notice").contains(u"open in another window"));
        QVERIFY(second.shows("setupPage"));
    }

    void anotherComputersLockCanBeTakenOver() {
        WindowDriver app(2);
        app.type("16");
        const QString path = app.path("synced.threeman");
        QVERIFY(QFile::copy(app.gameFiles().first(), path));
        QCOMPARE(writeFile(path + u".lock"_s, "77\ntablemate\nkitchen\n"), QString());
        app.window().openFile(path);
        QVERIFY(app.text("notice").contains(u"on the computer \"kitchen\""));
        QCOMPARE(app.text("bannerAction"), u"Take over"_s);
        app.click("bannerAction");
        app.type("16");
        QVERIFY(!app.shows("notice"));
        QCOMPARE(pointsOf(readJournal(readFile(path)).game), "0 2");
    }

    void aReplacedFileIsAnnounced() {
        WindowDriver app(2);
        QCOMPARE(writeFile(app.gameFiles().first(), "theirs"), QString());
        app.type("16");
        QVERIFY(app.text("notice").startsWith(u"Another program changed"));
        app.restart();
        QCOMPARE(app.standings(), u"Ana 0, Ben 1"_s);
    }

    void theRescueCopyIsNamedAndRecoveredEvenForANewGame() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("games"), {}), QString());
        app.type("Ana\nBen\n\n16");
        const QString copy = QDir::toNativeSeparators(app.game().saving().rescuePath());
        app.restart();
        QCOMPARE(app.standings(), u"Ana 0, Ben 1"_s);
        QVERIFY(!copy.isEmpty() && app.text("savingBanner").contains(copy));

        QVERIFY(QFile::remove(app.path("games")));
        app.clock().jump(kMinute);
        app.restart(setupFor(3));
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 0"_s);
        QVERIFY(app.text("notice").contains(u"has been recovered"));
        QCOMPARE(app.gameFiles().size(), 2);
        app.restart();
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 0"_s);
    }
};

TABLEMATE_TEST(GameFilesTest)
#include "game_files_test.moc"
