#include "engine/base/files.h"
#include "tests/support/dump.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class LiveGameTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void aWholeGameWithCorrectionsAndATimedEnd() {
        ScorekeeperDriver table(3);
        table.type("26 16 14 44 c 65");
        QCOMPARE(table.points(), "2 1 12");
        table.submit(Fix{Correction{{1}, Edit::Replace, Scope::ThisOnly, Roll{{5, 6}}}, true});
        QCOMPARE(table.points(), "2 2 12");
        table.submit(Fix{Correction{{3}, Edit::Delete, Scope::Onwards}, true});
        QCOMPARE(table.points(), "1 1 11");

        table.clock().advance(40 * kMinute);
        table.submit(SetGoal{{Goal::Unit::Minutes, 15}});
        table.clock().advance(14 * kMinute);
        table.restart();
        table.type("22");
        QCOMPARE(table.headline().progress, u"1 minute left"_s);
        table.clock().advance(2 * kMinute);
        table.type("a");
        QCOMPARE(table.game().ending(), Ending::Settling);
        table.type("12");
        QCOMPARE(table.headline().prompt, u"Ben wins with 1 point"_s);

        const QByteArray played = dump(table.game().timeline());
        table.restart();
        QCOMPARE(dump(table.game().timeline()), played);
        QCOMPARE(table.points(), "4 1 11");
        QCOMPARE(table.refusals + table.notices, QStringList());
    }

    void anUndoneEndNeverComesBackByItself() {
        ScorekeeperDriver table(2);
        table.submit(SetGoal{{Goal::Unit::Minutes, 1}});
        table.clock().advance(kMinute);
        QCOMPARE(table.game().ending(), Ending::Over);
        table.input().undo();
        table.clock().advance(5 * kMinute);
        QCOMPARE(table.game().ending(), Ending::Missed);
        table.type("16");
        table.input().undo();
        table.type("16");
        table.restart();
        table.type("16");
        QCOMPARE(table.game().ending(), Ending::PlayingOn);
        QCOMPARE(table.points(), "0 2");
    }

    void aMistypedLastRollEndsTheGameOnceMended() {
        ScorekeeperDriver table(2);
        table.submit(SetGoal{{Goal::Unit::Rolls, 1}});
        table.type("16");
        table.input().undo();
        table.input().undo();
        table.type("44");
        QCOMPARE(
            table.headline().story,
            u"Ana and Ben tied. With no roll-off, Ana wins by the earlier seat. A roll for points was left unmade."_s);
    }

    void aDeadlineMissedWhileClosedOrAsleepIsOffered() {
        for (const bool closed : {false, true}) {
            ScorekeeperDriver table(2);
            table.submit(SetGoal{{Goal::Unit::Minutes, 10}});
            table.type("44");
            table.clock().jump(600 * kMinute);
            if (closed)
                table.restart();
            table.clock().advance(5 * kMinute);
            table.type("b 12");
            QCOMPARE(table.game().ending(), Ending::Missed);
            QCOMPARE(table.headline().story, u"End the game, or play on: it is Ana’s roll."_s);
        }
    }

    void theLastRoundAndTurnAreAnnounced() {
        ScorekeeperDriver table(3);
        table.type("26 26 26 26");
        table.submit(SetGoal{{Goal::Unit::Rounds, 2}});
        table.type("26 26");
        QCOMPARE(table.headline().prompt, u"Ana rolls"_s);
        table.type("26");
        QCOMPARE(table.headline().prompt, u"Last round: Ben rolls"_s);
        table.type("26 0 +a");
        QCOMPARE(table.headline().prompt, u"Last turn: Ana rolls"_s);
        table.type("26");
        QCOMPARE(table.headline().story,
                 u"Ben and Cy tied. With no roll-off, Ben wins by the earlier seat. Most points: Ana, with 1."_s);
    }

    void aGameIsBeingPlayedOnlyWhileItChanges() {
        ScorekeeperDriver table(2);
        QVERIFY(table.scorekeeper().activity.isPlaying());
        table.clock().advance(Activity::kIdleLimit);
        QVERIFY(!table.scorekeeper().activity.isPlaying() && !table.game().isFromAnEarlierDay());
        table.type("16");
        QVERIFY(table.scorekeeper().activity.isPlaying());
        table.clock().jump(kMinute * 60 * 25);
        table.restart();
        QVERIFY(!table.scorekeeper().activity.isPlaying() && table.game().isFromAnEarlierDay());
        table.type("16 .\n");
        QVERIFY(!table.scorekeeper().activity.isPlaying());
    }

    void aRematchKeepsOnlyAnEndAgreedAtTheStart() {
        ScorekeeperDriver table(2);
        table.submit(SetGoal{{Goal::Unit::Rolls, 50}});
        table.submit(Rematch{});
        table.type("26");
        table.submit(SetGoal{{Goal::Unit::Rounds, 2}});
        table.submit(Rematch{});
        QCOMPARE(table.game().state().agreement.goal, (Goal{Goal::Unit::Rolls, 50}));
    }

    void listenersHearWhatChangedOnceItIsSaved() {
        ScorekeeperDriver table(2);
        std::vector<Update::Kind> kinds;
        connect(&table.store(), &GameStore::gameChanged, this, [&](const Update& update) {
            kinds.push_back(update.kind);
            QCOMPARE(pointsIn(table.livePath()), table.points());
        });
        table.type("16");
        table.submit(Undo{});
        table.submit(Redo{});
        table.submit(Fix{Correction{{1}, Edit::Delete}, true});
        using enum Update::Kind;
        QCOMPARE(kinds, (std::vector{Added, Undone, Redone, Corrected}));
    }

    void aFormat1GameIsUpgradedByItsFirstEntry() {
        ScorekeeperDriver table;
        const QByteArray released = readFile(QString::fromUtf8(SAMPLES_DIR "/format-1/every-entry.threeman"));
        const QString path = table.path("old.threeman");
        QCOMPARE(writeFile(path, released), QString());
        table.store().open(path);
        table.clock().advance(kMinute);
        QCOMPARE(readFile(path), released);
        table.type("16");
        const QByteArray newest = "\"version\":" + QByteArray::number(kJournalVersion);
        QVERIFY(readFile(path).startsWith(QByteArray(released).replace("\"version\":1", newest)));
        table.type("16");
        QCOMPARE(dump(readJournal(readFile(path)).game.timeline()), dump(table.game().timeline()));
    }

    void aGameAtTheSizeLimitCanStillBeEnded() {
        ScorekeeperDriver table(2);
        for (std::size_t length = std::size_t{1} << 22; length > 0;) {
            try {
                table.submit(Adjust{0, 1, std::string(length, 'x')});
            } catch (const InputError&) {
                length /= 2;
            }
        }
        table.type("16");
        QVERIFY(table.refusals.value(0).contains(u"32 MiB"));
        table.submit(End{});
        table.restart();
        QVERIFY(table.game().state().ended);
    }

    void theRevisionGrowsWithAnUndoAndOutlivesARestart() {
        ScorekeeperDriver table(2);
        const int first = table.game().revision();
        table.type("16\b");
        table.restart();
        QCOMPARE(table.game().revision(), first + 3);
    }
};

TABLEMATE_TEST(LiveGameTest)
#include "live_game_test.moc"
