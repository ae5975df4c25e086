#include "tests/support/scorekeeper_driver.h"

#include <QDateTime>
#include <QTest>

#ifdef Q_OS_UNIX
#include "tests/support/file_size_limit.h"
#endif
#ifdef Q_OS_LINUX
#include "tests/support/ordinary_user.h"
#include "tests/support/test_registry.h"
#endif

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void theCopyIsCurrentFromTheFirstFailureAndThroughRestarts() {
        ScorekeeperDriver table;
        for (const char* obstacle : {"games", "config", "rescue1"})
            QCOMPARE(writeFile(table.path(obstacle), {}), QString());
        table.store().start(setupFor(2));
        for (int points = 1; points <= 3; ++points) {
            table.type("16");
            table.restart();
            QCOMPARE(table.game().state().player(1).points, points);
            QVERIFY(table.store().unsaved()->saving().warning().contains(u"rescue2"));
            QCOMPARE(table.store().rescueFolders().copies().size(), 1);
        }
        QVERIFY(QFile::remove(table.path("games")));
        table.restart();
        QCOMPARE(table.points(), "0 3");
        QCOMPARE(table.gameFiles().size(), 1);
        QVERIFY(table.notices.last().contains(QFileInfo(table.livePath()).fileName()));
        QVERIFY(!QFileInfo::exists(table.path("rescue2")));
    }

    void aCopyCompletesItsOwnFile() {
        ScorekeeperDriver table(2);
        const QString path = table.livePath();
        table.type("16");
        const QByteArray saved =
            readFile(path).replace("\"version\":" + QByteArray::number(kJournalVersion), "\"version\":1");
        table.type("16");
        const QByteArray whole = readFile(path);
        table.submit(Rematch{});
        QCOMPARE(writeFile(path, saved), QString());
        // As earlier releases named it.
        QCOMPARE(writeFile(table.path("rescue2/live-") + QFileInfo(path).fileName(), whole), QString());
        table.restart();
        QCOMPARE(table.livePath(), path);
        QCOMPARE(readFile(path), whole);
    }

    void theCopyGoesAsSoonAsSavingCatchesUp() {
        ScorekeeperDriver table;
        QCOMPARE(writeFile(table.path("games"), {}), QString());
        table.store().start(setupFor(2));
        table.type("16");
        QCOMPARE(pointsIn(table.game().saving().rescuePath()), "0 1");
        QVERIFY(QFile::remove(table.path("games")));
        table.clock().advance(Autosave::kCheckGap);
        QCOMPARE(table.game().saving().warning(), QString());
        QVERIFY(!QFileInfo::exists(table.path("rescue1")));
    }

    void aLeftOverCopyDisplacesNothing_data() {
        QTest::addColumn<bool>("hasMore");
        QTest::newRow("its own file has it all") << false;
        QTest::newRow("it has more, from long ago") << true;
    }

    void aLeftOverCopyDisplacesNothing() {
        QFETCH(const bool, hasMore);
        ScorekeeperDriver table(2);
        table.type("16");
        const QString first = table.livePath();
        QFile copy(table.path("rescue1/live-") + QFileInfo(first).fileName());
        QCOMPARE(writeFile(copy.fileName(), readFile(first) + (hasMore ? undoLine() : QByteArray())), QString());
        if (hasMore) {
            QVERIFY(copy.open(QIODevice::Append));
            QVERIFY(copy.setFileTime(QDateTime::currentDateTime().addDays(-1), QFileDevice::FileModificationTime));
            copy.close();
        } else {
            table.type("16");
        }
        table.store().start(setupFor(3));
        table.restart();
        QCOMPARE(table.points(), "0 0 0");
        QCOMPARE(table.gameFiles().size(), 2);
        QCOMPARE(pointsIn(first), hasMore ? "0 0" : "0 2");
        QVERIFY(!copy.exists());
    }

    void aCopyInUseOrDamagedIsLeftAlone() {
        ScorekeeperDriver table;
        const QByteArray game = headerLine(setupFor(2));
        const std::unique_ptr<GameFile> inUse = table.store().rescueFolders().keep(u"theirs.threeman"_s, game);
        QCOMPARE(writeFile(table.path("rescue1/bad.threeman"), game + "nonsense\n" + undoLine()), QString());
        table.restart();
        QCOMPARE(table.gameFiles(), QStringList());
        QCOMPARE(table.store().rescueFolders().copies().size(), 2);
        QVERIFY(table.notices.value(0).contains(u"bad.threeman: Line 2 is damaged"));
    }

#ifdef Q_OS_LINUX
    void aDeadLockInAReadOnlyFolderLeavesNoTwin() {
        const OrdinaryUser user;
        ScorekeeperDriver table(2);
        const QString path = table.livePath();
        table.type("16");
        const QByteArray lock = readFile(path + u".lock"_s);
        QVERIFY(QFile::setPermissions(table.path("games"), QFile::ReadOwner | QFile::ExeOwner));
        for (const char* points : {"0 2", "0 3"}) {
            table.restart(); // The lock cannot be removed, just as a kill would leave it.
            QCOMPARE(readFile(path + u".lock"_s), lock);
            QVERIFY(table.store().live() != nullptr);
            table.type("16");
            QCOMPARE(table.points(), points);
        }
        QVERIFY(QFile::setPermissions(table.path("games"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        table.restart();
        QCOMPARE(table.gameFiles().size(), 1);
        QCOMPARE(pointsIn(path), "0 3");
    }
#endif

#ifdef Q_OS_UNIX
    void theCopyGoesToTheFirstFolderThatIsOursAndTakesIt() {
        const QTemporaryDir top;
        const auto in = [&](const char* name) { return top.filePath(QString::fromUtf8(name)); };
        QCOMPARE(writeFile(in("file"), "in the way"), QString());
        QVERIFY(QDir().mkpath(in("elsewhere")));
        QStringList folders{in("file/below"), in("second"), in("third")};
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(in("elsewhere"), in("link"))); // Another user could have planted it.
        folders.prepend(in("link"));
#endif
        const RescueFolders rescue(folders);
        const std::unique_ptr<GameFile> first = rescue.keep(u"game.threeman"_s, "one\n");
        const std::unique_ptr<GameFile> namesake = rescue.keep(u"game.threeman"_s, "two\n");
        QCOMPARE(first->path(), in("second/game.threeman"));
        QCOMPARE(readFile(namesake->path()) + readFile(first->path()), "two\none\n");
        QVERIFY(QDir(in("elsewhere")).isEmpty() && !QFileInfo::exists(in("third")));
        QVERIFY(!RescueFolders({in("file/below")}).keep(u"game.threeman"_s, "one\n"));
    }

    void theUsersOwnDataFolderIsTriedFirst() {
        const std::unique_ptr<GameFile> copy = RescueFolders::forUser().keep(u"game.threeman"_s, "one\n");
        QCOMPARE(copy->path(), qEnvironmentVariable("XDG_DATA_HOME") + u"/tablemate-unsaved/game.threeman"_s);
    }

    void onlyTheUserCanReadACopy() {
        ScorekeeperDriver table;
        const QString older = table.path("rescue2/bad.threeman");
        QCOMPARE(writeFile(older, "nonsense"), QString());
        QCOMPARE(writeFile(table.path("games"), {}), QString());
        table.restart();
        table.store().start(setupFor(2));
        table.type("16");
        for (const QString& path :
             {older, table.path("rescue2"), table.game().saving().rescuePath(), table.path("rescue1")})
            QVERIFY2(QFile::exists(path) && !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(path));
    }

    void withNoRoomAnywhereItSaysSoAndTriesAgain() {
        ScorekeeperDriver table;
        QCOMPARE(writeFile(table.path("games"), {}), QString());
        table.store().start(setupFor(2));
        const QString copy = table.game().saving().rescuePath();
        QString warning;
        {
            const FileSizeLimit limit(QFileInfo(copy).size());
            table.type("16");
            warning = table.game().saving().warning();
        }
        QVERIFY(warning.endsWith(u"No other folder takes a copy either."));
        QCOMPARE(pointsIn(copy), "0 0");
        table.clock().advance(Autosave::kCheckGap);
        QCOMPARE(pointsIn(table.game().saving().rescuePath()), "0 1");
    }
#endif
};

TABLEMATE_TEST(RecoveryTest)
#include "recovery_test.moc"
