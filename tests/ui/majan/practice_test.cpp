#include "engine/formats/majan/saved_play.h"
#include "engine/majan/arrangement.h"
#include "engine/majan/practice.h"
#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_registry.h"
#include "ui/majan/practice/trainer.h"

#include <QTest>
#include <QTimer>

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

struct PracticeDriver : MaJanDriver {
    PracticeDriver() : MaJanDriver(Practise) { choose("practiceSize", 3); } // Short hands could repeat by chance.

    TileKinds waits() { return outlook(rack(), {}).waits(); }
    bool hasTwoSidedWait() {
        return std::ranges::any_of(arrangements(rack(), {}), [live = waits()](const Arrangement& each) {
            return (each.finishing & live).size() == 2;
        });
    }
    bool isRepeat() { return text("question").startsWith(u"Once more"); }

    void answer(TileKinds digits) {
        for (const int digit : digits.list())
            clickTile(digit, "answerPad");
        click("check");
    }
};

} // namespace

class PracticeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void eachMissIsProvedOnce() {
        PracticeDriver app;
        while (!app.hasTwoSidedWait())
            app.click("skip");
        app.doubleClick(app.find("check"));
        QVERIFY(app.text("practiceVerdict").startsWith(u"You missed"));
        QCOMPARE(app.column("proofs").size(), app.waits().size() - 1);
        for (const int wait : app.waits())
            QVERIFY(app.column("proofs").first().section(u"missed"_s, 1).contains(toText(wait)));
        QCOMPARE(app.text("practiceScores"), u"Streak 0 (best 0)  ·  Accuracy 0%"_s);
        const Hand hand = app.rack();
        app.click("exploreQuiz");
        QCOMPARE(app.rack(), hand);
    }

    void aWrongGuessShowsWhatIsLeftOver() {
        PracticeDriver app;
        app.choose("difficulty", static_cast<int>(Difficulty::Medium)); // The first hands at Easy all have a wait.
        while (!app.waits().empty() || app.rack().count(5) == kCopies)
            app.click("skip");
        app.answer(TileKinds::of(5));
        QCOMPARE(app.column("proofs").size(), 1);
        QVERIFY(app.column("proofs").first().endsWith(u"Drawing 5 does not win."));
        QVERIFY(app.groups().contains(u"left over") || app.groups().contains(u"needs"));
    }

    void hammeringEnterSetsNoRecord() {
        PracticeDriver app;
        app.click("timedRound");
        QTimer& timer = *app.window().findChild<QTimer*>(u"roundTimer"_s);
        timer.setInterval(3'600'000);
        app.type(QByteArray(120, '\n').constData());
        timer.setInterval(0);
        QTRY_VERIFY(app.text("practiceVerdict").startsWith(u"Time is up"));
        QVERIFY(app.text("practiceVerdict").contains(u"score -") && !app.text("practiceVerdict").contains(u"best"));
    }

    void missesDoNotTrapThePlayer() {
        PracticeDriver app;
        int repeats = 0;
        for (int count = 0; count < 12; ++count) {
            repeats += app.isRepeat() ? 1 : 0;
            app.answer(app.waits().toggled(0));
            app.click("check");
        }
        QVERIFY(repeats > 0 && repeats <= 4);
        app.click("timedRound");
        for (int count = 0; count < 8; ++count) {
            if (count == 4)
                app.choose("difficulty", 2);
            QVERIFY(!app.isRepeat());
            app.type("s");
        }
    }

    void aTimedRoundShowsItsClockAndIsReviewed() {
        PracticeDriver app;
        QVERIFY(!app.shows("roundClock"));
        app.click("timedRound");
        QTimer& timer = *app.window().findChild<QTimer*>(u"roundTimer"_s);
        timer.setInterval(3'600'000);
        QCOMPARE(app.text("roundClock"), u"1:00"_s);
        app.answer(app.waits());
        app.answer(app.waits());
        app.click("skip");
        const Hand missed = app.rack();
        app.answer(app.waits().toggled(0));
        timer.setInterval(0);
        QTRY_COMPARE(app.text("practiceVerdict"), u"Time is up: 2 right, 1 wrong, score 1. Your best yet!"_s);
        app.press(Qt::Key_Return);
        const QStringList review = app.column("attempts");
        QVERIFY(review.at(0).endsWith(u"Right") && review.at(2).endsWith(u"Skipped") &&
                review.at(3).contains(u"You said"));
        app.clickRow("attempts", 3);
        QCOMPARE(app.text("handField"), toText(missed.text()));

        app.restart();
        app.open(MaJanDriver::Practise);
        app.click("showScores");
        QCOMPARE(app.column("levelScores", 3).mid(0, 2), (QStringList{u"67%"_s, u"–"_s}));
        QCOMPARE(app.column("levelScores", 7).first(), u"1"_s);
        app.click("resetScores");
        QCOMPARE(app.text("overallScores"), u"In all: 0 of 0 right. Best streak: 0."_s);
        QCOMPARE(app.column("levelScores", 7).first(), u"–"_s);
        app.click("resetScores");
        QCOMPARE(app.text("overallScores"), u"In all: 2 of 3 right. Best streak: 2."_s);

        // Bringing the scores back keeps what another window has scored since.
        app.click("resetScores");
        Progress elsewhere;
        elsewhere.overall = {5, 4};
        Settings otherWindow(app.path("settings.ini"));
        saveProgress(otherWindow, elsewhere);
        otherWindow.flush();
        app.click("resetScores");
        QCOMPARE(app.text("overallScores"), u"In all: 6 of 8 right. Best streak: 2."_s);
    }

    void whichDiscardIsJudgedByTheOdds() {
        PracticeDriver app;
        app.choose("practiceQuestion", 1);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("practiceVerdict"), QString());
        std::vector<Advice> ranked = rankedDiscards({app.rack()}, {});
        app.clickTile(ranked.back().discard, "rack");
        app.clickTile(ranked.front().discard, "rack");
        QVERIFY(!app.shows("answerPad"));
        app.click("check");
        QVERIFY(app.text("practiceVerdict").startsWith(u"Right!"));
        QCOMPARE(app.column("proofs").size(), std::ssize(ranked));

        app.click("check");
        ranked = rankedDiscards({app.rack()}, {});
        app.type(std::to_string(ranked.back().discard).c_str());
        app.press(Qt::Key_Return);
        QVERIFY(app.text("practiceVerdict").contains(fillIn(u"Your %1 gives"_s, ranked.back().discard)));
        QVERIFY(app.find("comparison")
                    .accessibleDescription()
                    .contains(fillIn(u"Worse: discard %1."_s, ranked.back().discard)));
    }

    void twoWindowsAddUpTheirAnswers() {
        MaJanDriver app(MaJanDriver::Practise);
        Settings settings(app.path("settings.ini"));
        ui::Trainer other(settings, {}, nullptr);
        for (int round = 0; round < 2; ++round) {
            app.type("\n\n");
            QTest::qSleep(20); // Qt tells that a file has changed by its time.
            other.check();
            other.next();
            QTest::qSleep(20);
        }
        app.restart();
        app.open(MaJanDriver::Practise);
        app.click("showScores");
        QVERIFY2(app.text("overallScores").contains(u"of 4 right"), qPrintable(app.text("overallScores")));
    }
};

TABLEMATE_TEST(PracticeWindowTest)
#include "practice_test.moc"
