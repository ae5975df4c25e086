#include "tests/support/test_registry.h"
#include "tests/support/typist.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QLabel>
#include <QTest>

#include <span>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Slips, and how they are heard and mended.
class LoudTableTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aSlippingTypistEndsOnTheTrueScores() {
        WindowDriver app(5, preset("Doubles bounce back"));
        Typist typist(7, setupFor(5, preset("Doubles bounce back")));
        while (typist.truth().state().rolls < 600)
            app.type(typist.next().c_str());
        QCOMPARE(pointsOf(app.game().state()), pointsOf(typist.truth()));
        for (const auto slip : {Typist::MissedRoll, Typist::ForgottenPick, Typist::WrongDie, Typist::StrayLetter})
            QVERIFY(typist.slips(slip) > 0);
    }

    void aMissedKeyIsHeardNamedAndMended() {
        WindowDriver app(3);
        for (const char* keys : {"4", "25", "16"}) {
            app.type(keys);
            app.clock().advance(1'500);
            QCoreApplication::processEvents();
            app.clock().advance(1'500);
            QCoreApplication::processEvents();
        }
        QCOMPARE(app.speaker().heard, (std::vector{Cue::DieNeeded, Cue::Refused, Cue::PointsGiven}));
        QCOMPARE(app.text("question"), u"Was a roll with a 4 missed?"_s);
        app.click(*app.all("choice").at(5));
        QCOMPARE(pointsOf(app.game().state()), pointsOf(played(3, "46 25 16")));
        QVERIFY(!app.shows("offer"));
    }

    void aBusyWindowPairsDiceByWhenTheyWereStruck() {
        for (const bool byMouse : {false, true}) {
            WindowDriver app(3);
            byMouse ? app.click("die2") : app.type("2");
            app.clock().jump(3'000);
            app.setInputDelay(2'700);
            byMouse ? app.click("die6") : app.type("6");
            QCOMPARE(app.game().state().rolls, 1);
        }
    }

    void whileAPhoneScoresTheLaptopSaysSoAndCanTakeOver() {
        for (const bool byMouse : {false, true}) {
            WindowDriver app(3);
            app.scorekeeper().scoring.introduce(u"p"_s, {u"Ben"_s});
            QCOMPARE(app.text("padStep"), u"You keep score"_s);
            app.scorekeeper().intake.take(u"p"_s, TakeOver{});
            app.scorekeeper().intake.take(u"p"_s, Action(Roll{{2, 6}}));
            QCOMPARE(app.text("scorer"), u"Ben’s phone keeps score"_s);
            app.type("26");
            QVERIFY(app.speaker().heard.back() == Cue::Refused && !app.shows("die2"));
            app.chooseFromMenu("standings", "Add or remove points", 0);
            QCOMPARE(&app.front(), &app.window());
            const QPoint place = app.find("takeOver").mapTo(&app.window(), app.find("takeOver").rect().center());
            for (int clicks = 0; byMouse && clicks < 2; ++clicks)
                app.click(app.window(), place);
            app.type(byMouse ? "" : "\n");
            QCOMPARE(app.text("story"), u"You keep score now, after Ana’s 2-6."_s);
            app.type("45");
            QCOMPARE(pointsOf(app.game().state()), pointsOf(played(3, "26 45")));
        }
    }

    void aPhonesRematchLeavesAHalfTypedSetUpAlone() {
        WindowDriver app(3);
        app.type("16");
        app.finishGame();
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.click(*app.all("name").constLast());
        app.type("Zed");
        app.byPhone(Rematch{});
        app.type("d");
        QVERIFY(std::ranges::any_of(app.all("name"),
                                    [](QWidget* name) { return name->property("text").toString().endsWith(u"Zedd"); }));
        app.leaveSetup();
        QCOMPARE(app.text("prompt"), u"Ben rolls"_s);
    }

    void theNextGameNamesTheDiceThatWereNeverPlayed() {
        WindowDriver app(3);
        app.type("446525");
        app.goThroughMenus("gm");
        QVERIFY(std::ranges::any_of(app.find("notice").findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().endsWith(u"Never played: 6-5, 2-5.");
        }));
    }

    void theScoreboardTakesTheKeysOfPlay() {
        WindowDriver app(3);
        app.press(Qt::Key_B, Qt::ControlModifier);
        const QWidgetList windows = QApplication::topLevelWidgets();
        QWidget* scoreboard = *std::ranges::find(windows, u"scoreboard"_s, &QObject::objectName);
        scoreboard->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(scoreboard));
        QTest::keyClicks(scoreboard, u"1644c2526"_s);
        QTest::keyClick(scoreboard->windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pointsOf(app.game().state()), "0 0 8");
        QCOMPARE(app.game().state().rolls, 3);
    }

    void givingTheDiceOnOffersTheMissedBlankRoll() {
        WindowDriver app(3);
        app.type("16");
        app.click("seat1");
        app.click("hasDice");
        QCOMPARE(app.text("question"), u"Where did 1 blank roll go missing?"_s);
        app.click("choice");
        QCOMPARE(app.standings(), u"Ben 0, Cy 0, Ana 1"_s);
    }

    void aKeypadAlonePlaysAWholeGame() {
        WindowDriver app(3, preset("Doubles bounce back"));
        app.clickRow("standings", 0); // Wherever the focus was.
        for (const char key : std::string_view("0 16 22/\n\n\n\n 35 *\n++\n +\n\n -\n-\n .\n"))
            if (key != ' ')
                app.press(key == '\n' ? Qt::Key_Enter : static_cast<Qt::Key>(key), Qt::KeypadModifier);
        QCOMPARE(app.standings(), u"Ben -1, Cy 4, Ana 6"_s);
        QVERIFY(app.shows("result"));
    }

    void arrowsChooseASeatWhereverTheFocusIs() {
        WindowDriver app(3);
        app.type("22");
        app.clickRow("log", 0);
        app.press(Qt::Key_Left);
        QVERIFY(app.find("seat2").accessibleName().contains(u"chosen"));
        app.type("\n");
        QCOMPARE(app.text("prompt"), u"Cy rolls for points"_s);
    }

    void aMouseAloneMendsAGame() {
        WindowDriver app(3);
        for (const char* name : {"blankRoll", "seat2", "plusOne", "plusOne", "minusOne", "hasDice", "die1", "die6"})
            app.click(name);
        QCOMPARE(app.standings(), u"Ana 0, Ben 1, Cy 1"_s);
        QVERIFY(!app.shows("explanation"));
    }

    void keysThatCannotActSayWhy() {
        WindowDriver app(2);
        const auto answerTo = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            app.speaker().heard.clear();
            app.press(key, modifiers);
            return app.speaker().heard == std::vector{Cue::Refused} ? app.text("story") : QString();
        };
        QCOMPARE(answerTo(Qt::Key_Z, Qt::ControlModifier), u"There is nothing to undo."_s);
        QCOMPARE(answerTo(Qt::Key_Y, Qt::ControlModifier), u"There is nothing to redo."_s);
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Semicolon, Qt::Key_Return, Qt::Key_Equal, Qt::Key_8, Qt::Key_Slash})
            QVERIFY(!answerTo(key).isEmpty());
        app.type("45");
        QCOMPARE(answerTo(Qt::Key_X), u"No pick is due. The last roll was 4-5"_s);
        app.replay();
        QCOMPARE(answerTo(Qt::Key_B), u"This is a replay. Esc goes back to live."_s);
        app.press(Qt::Key_Escape);
        app.finishGame();
        QCOMPARE(answerTo(Qt::Key_R, Qt::ControlModifier), u"The game is over."_s);
    }

    void eachKeyHasOneSound() {
        WindowDriver app(3);
        app.type("13b2616x\b\b2265c.\n");
        using enum Cue;
        QCOMPARE(app.speaker().heard, (std::vector{PickNeeded, HatMoved, RollTaken, PointsGiven, Refused, TakenBack,
                                                   PickNeeded, PickNeeded, PointsGiven, GameOver}));
    }

    void muteAndVolumeAreKept() {
        WindowDriver app(2);
        app.type("26");
        const double usual = app.speaker().lastVolume;
        app.goThroughMenus("voq");
        app.click("mute");
        app.restart();
        app.speaker().heard.clear();
        app.type("26");
        QVERIFY(app.speaker().heard.empty());
        app.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!app.speaker().heard.empty() && app.speaker().lastVolume < usual / 2);
    }

    void soundsAreShortDistinctAndFreeOfClicks() {
        QSet<QByteArray> all;
        for (const QFileInfo& file :
             QDir(QString::fromUtf8(SAMPLES_DIR "/../../resources/sounds")).entryInfoList(QDir::Files)) {
            QCOMPARE(readFile(file.filePath()).indexOf("data"), 36);
            const QByteArray bytes = readFile(file.filePath()).mid(44);
            const std::span samples(reinterpret_cast<const qint16*>(bytes.constData()),
                                    static_cast<std::size_t>(bytes.size() / 2));
            QVERIFY(samples.size() < 22'050 * 5 / 4);
            QVERIFY(samples.front() == 0 && samples.back() == 0 && std::ranges::max(samples) > 20'000);
            all << bytes;
        }
        QCOMPARE(all.size(), static_cast<int>(Cue::GameOver) + 1);
    }

    void theDicePadIsOneTabStop() {
        WindowDriver app(2);
        app.find("die1").setFocus(Qt::TabFocusReason);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            app.press(key);
        QCOMPARE(app.standings(), u"Ana 1, Ben 1"_s);
        const QWidget* pad = app.find("die1").parentWidget();
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            app.find("die4").setFocus(Qt::TabFocusReason);
            app.press(key);
            QVERIFY(!pad->isAncestorOf(QApplication::focusWidget()));
        }
    }

    void aGameFromAnEarlierDayOffersBothWays() {
        WindowDriver app(2);
        app.type("16");
        for (const bool finish : {false, true}) {
            app.clock().jump(kMinute * 60 * 48);
            app.restart();
            QVERIFY(app.text("notice").contains(u"December 2026"));
            finish ? app.click(*app.all("bannerAction").at(1)) : app.type("16");
            QVERIFY(!app.shows("notice"));
            QCOMPARE(app.game().state().ended, finish);
            QCOMPARE(app.shows("setupPage"), finish);
        }
    }
};

TABLEMATE_TEST(LoudTableTest)
#include "loud_table_test.moc"
