#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

QStringList headings(WindowDriver& app) {
    const QAbstractItemModel& model = *app.find<QTableView>("standings").model();
    QStringList titles;
    for (int column = 3; column < model.columnCount(); ++column)
        titles << model.headerData(column, Qt::Horizontal).toString();
    return titles;
}

QString topRow(const QTableView& view) {
    return view.model()->index(view.rowAt(0), 0).data().toString();
}

} // namespace

/// The standings, the log and the score sheet, near and from across the room.
class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void scrollingBackKeepsItsPlace() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("long.threeman"), longGame(4, 300)), QString());
        app.window().openFile(app.path("long.threeman"));
        for (const char* name : {"log", "scoreSheet"}) {
            auto& view = app.find<QTableView>(name);
            for (int times = 0; times < 2; ++times) {
                QTest::keyClick(&view, Qt::Key_End, Qt::ControlModifier);
                app.front();
            }
            QVERIFY(app.column(name).size() >= 300);
            view.verticalScrollBar()->setValue(150);
            const QString before = topRow(view);
            app.type("1622a34\b45");
            QCOMPARE(topRow(view), before);
            app.clickTab("details", 1);
        }
        app.clickTab("details", 0);
        app.click("latest");
        QCOMPARE(app.find<QTableView>("log").rowAt(0), 0);
    }

    void anExplanationLeadsWithTheSumsAndGivesWayToPlay() {
        WindowDriver app(3);
        app.type("22c1255c661416");
        app.chooseFromMenu("seat2", "Sit out");
        app.type("22b66");
        app.clickRow("standings", 2, 1);
        QCOMPARE(app.text("sums"),
                 u"Doubles\u00A015 · Seven\u00A01 · Social\u00A01 · +6 pending, for the rolls missed"_s);
        QCOMPARE(app.text("biggestRolls"), u"6-6 +12, 1-2 +3"_s);
        QCOMPARE(app.column("log").size(), 4);
        app.click("plusOne");
        QCOMPARE(app.text("explanation"), u"Why Cy has 18"_s);
        app.type("26");
        QVERIFY(!app.shows("explanation"));
    }

    void theColumnsStayPutAndMadeUpRulesShareOne() {
        WindowDriver app(3);
        const QStringList before = headings(app);
        QCOMPARE(before.last(), u"Doubles"_s);
        app.type("1422a66");
        for (const char* rule : {"No swearing\n", "No pointing\n"}) {
            app.click("makeRule");
            app.type(rule);
        }
        QCOMPARE(headings(app), before);
        app.type("7a8a+b");
        QCOMPARE(headings(app), before + QStringList{u"Other"_s});
    }

    void aCellExplainsItself() {
        WindowDriver app(2);
        app.type("14161416");
        app.clickRow("standings", 1, 3 + static_cast<int>(headings(app).indexOf(u"Social"_s)));
        QCOMPARE(app.text("explanation"), u"Social: why Ben has 2"_s);
        QCOMPARE(app.column("log").filter(u"Social: everyone"_s), app.column("log"));
        QCOMPARE(app.column("log").size(), 2);
    }

    void theRuleCardFitsItselfToEveryHeight() {
        WindowDriver app(3);
        app.clickTab("details", 3);
        const int picture = app.find("rulesPicture").height();
        // A picture that grew with its width would make a scroll bar come and go without end.
        for (int height = 480; height < 700; ++height) {
            app.window().resize(900, height);
            QCoreApplication::processEvents();
            QCOMPARE(app.find("rulesPicture").height(), picture);
        }
    }

    void manyRulesFoldIntoOtherAndStayLegible() {
        auto rules = std::make_shared<RuleSet>(RuleSet{.name = "Many"});
        for (int points = 1; points <= 9; ++points)
            rules->rules.push_back({"Rule no. " + std::to_string(points),
                                    {Trigger::Kind::Total, 8},
                                    Effect::Points,
                                    Target::Roller,
                                    points});
        WindowDriver app(2, rules);
        app.type("26");
        const QStringList titles = headings(app);
        QCOMPARE(titles.mid(titles.size() - 2), (QStringList{u"Rule no. 9"_s, u"Other"_s}));
        const QHeaderView& header = *app.find<QTableView>("standings").horizontalHeader();
        QVERIFY(header.length() <= header.width());
        int sum = 0;
        for (int index = 0; index < titles.size(); ++index) {
            QVERIFY(header.sectionSize(3 + index) >= header.fontMetrics().horizontalAdvance(titles[index]));
            sum += app.column("standings", 3 + index).last().toInt();
        }
        QCOMPARE(sum, 45);
    }

    void someoneAwayIsRankedWithPendingPoints() {
        WindowDriver app(3);
        app.chooseFromMenu("seat2", "Sit out");
        app.type("22b66");
        QCOMPARE(app.standings(), u"Ana 0, Cy (away) 0 +6, Ben 12"_s);
        app.type(".\n");
        QCOMPARE(app.standings(), u"Ana 0, Cy 6, Ben 12"_s);
        app.clickTab("details", 1);
        QCOMPARE(app.column("scoreSheet", 1).first(), u"absence"_s);
    }

    void pointsByHandHaveTheirOwnRowInTheSheet() {
        WindowDriver app(2);
        app.clickTab("details", 1);
        app.type("52+b+b");
        QCOMPARE(app.column("scoreSheet", 1), (QStringList{u"by hand"_s, u"by hand"_s, u"5·2"_s}));
        QCOMPARE(app.column("scoreSheet", 3), (QStringList{u"3"_s, u"2"_s, u"1"_s}));
    }

    void fullScreenExplainsAndCorrects() {
        WindowDriver app(3);
        app.clickTab("details", 2);
        app.press(Qt::Key_F11);
        QTRY_VERIFY(!app.shows("details"));
        app.type("161414141414");
        const auto& log = app.find<QTableView>("log");
        QCOMPARE(log.viewport()->height() / log.rowHeight(0), 5);
        app.click("seat2");
        QCOMPARE(app.text("explanation"), u"Why Cy has 6"_s);
        app.chooseFromMenu("log", "Correct", 0);
        app.type("16\n");
        app.press(Qt::Key_Escape);
        QVERIFY(app.window().isFullScreen() && !app.shows("explanation"));
        app.press(Qt::Key_Escape);
        QTRY_VERIFY(app.shows("details"));
        QCOMPARE(app.standings(), u"Ana 4, Ben 4, Cy 6"_s);
    }

    void theScoreboardFollowsAndTakesKeysButNoClicks() {
        WindowDriver app(2);
        const auto scoreboard = []() -> QWidget* {
            const QWidgetList windows = QApplication::topLevelWidgets();
            const auto found = std::ranges::find(windows, "scoreboard"_L1, &QWidget::objectName);
            return found == windows.end() ? nullptr : *found;
        };
        const auto prompt = [&] { return scoreboard()->findChild<QWidget*>(u"prompt"_s)->property("text").toString(); };
        app.press(Qt::Key_B, Qt::ControlModifier);
        app.type("22");
        QCOMPARE(prompt(), u"Ana picks who rolls for points"_s);
        app.click(*scoreboard()->findChild<QWidget*>(u"seat1"_s));
        QCOMPARE(app.game().timeline().size(), 1);
        QTest::keyClick(scoreboard(), Qt::Key_B);
        QCOMPARE(prompt(), u"Ben rolls for points"_s);
        app.window().startGame({.people = seatPeople({u"Jo"_s, u"Mo"_s})});
        QCOMPARE(prompt(), u"Jo rolls"_s);
        scoreboard()->close();
        app.front();
        QCOMPARE(scoreboard(), nullptr);
        app.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(scoreboard() != nullptr);
    }

    void theCursorInTheStandingsStaysWithItsPlayer() {
        WindowDriver app(3);
        auto& standings = app.find<QAbstractItemView>("standings");
        standings.setFocus(Qt::TabFocusReason);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Right);
        QCOMPARE(standings.currentIndex().data(), u"Ben"_s);
        app.window().resize(1200, 700);
        app.submit(Adjust{1, 5});
        QCOMPARE(app.standings(), u"Ana 0, Cy 0, Ben 5"_s);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("explanation"), u"Why Ben has 5"_s);
    }
};

TABLEMATE_TEST(ScoresTest)
#include "scores_test.moc"
