#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Published sheets, set up through the editor's questions and then played. Ana, Ben, Cy and Dev play.
class RuleQuestionsTest : public QObject {
    Q_OBJECT

    static void answer(WindowDriver& app, std::initializer_list<const char*> answers) {
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        for (const char* name : answers) {
            app.click(app.find(name), QPoint(8, 10));
            QVERIFY2(app.find<QAbstractButton>(name).isChecked(), name);
        }
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void theAnswersLeadFromClassicToBarRules() {
        WindowDriver app(4);
        answer(app, {"social2", "doubles1", "matched1", "firstThreeMan1", "besideHat1", "direction1", "threesTwice"});
        QVERIFY(!app.shows("ruleLine") && !app.shows("trigger"));
        app.click("confirm");
        QCOMPARE(*app.game().state().rules, *preset("Bar rules"));
        QCOMPARE(app.text("prompt"), u"Roll-off: who got the first 3?"_s);
        QVERIFY(app.text("story").startsWith(u"Roll one die each until someone gets a 3."));
        app.type("5263");
        QVERIFY(app.text("story").startsWith(u"The dice of the roll-off are not entered."));
        app.click("seat2");
        QCOMPARE(app.text("story"), u"Cy is now the 3-man. The dice go to Ben, beside the 3-man."_s);
        app.type("22d55");
        QCOMPARE(app.text("story"),
                 u"Doubles: the handed dice match, so the giver, Ben, gets their total. Roll for points: Ben +10."_s);
    }

    /// gamerules.com: 7 hits the right and 11 the left, and 9 is social.
    void aSheetWithTheSidesSwapped() {
        WindowDriver app(4, preset("Bar rules"));
        answer(app, {"social1", "sides1"});
        app.click(app.find("threesTwice"), QPoint(8, 10));
        app.click("confirm");
        app.type("c16654533d12");
        QCOMPARE(pointsOf(app.game().state()), "2 1 3 4");
    }

    /// beertutor.com: 9 is social, and 1-4 and 1-5 start a race.
    void aSheetWithThumbsAndNoses() {
        WindowDriver app(4, preset("Bar rules"));
        answer(app, {"social1", "thumbs", "noses"});
        app.click("confirm");
        app.type("c14");
        QCOMPARE(app.text("prompt"), u"Thumbs! Who was last?"_s);
        app.type("a15d45");
        QCOMPARE(pointsOf(app.game().state()), "2 1 1 2");
    }

    /// drinknation.com: 9 hits across, 1-4 makes a thumb master, and handed dice that match cost nothing.
    void aSheetWithAThumbMaster() {
        WindowDriver app(4);
        answer(app, {"social2", "sides1", "matched3", "firstThreeMan1", "nineAcross", "thumbMaster"});
        app.click("confirm");
        app.type("c144522b66");
        QCOMPARE(app.text("story"), u"Doubles: the handed dice match, so Ben escapes."_s);
        QCOMPARE(app.game().state().holderOf("thumb master"), 0);
        app.click("calledRule");
        app.type("d");
        QCOMPARE(pointsOf(app.game().state()), "0 0 1 1");
    }

    void aRuleThatSharesARollSaysSoAndCanApplyInstead() {
        WindowDriver app(4);
        answer(app, {"thumbs"});
        QCOMPARE(app.text("ruleOverlap"), u"A roll of 1-4 sets off both Thumbs and Social."_s);
        app.click("useInstead");
        QVERIFY(!app.shows("ruleOverlap") && app.find<QAbstractButton>("thumbs").isChecked());
        app.click("confirm");
        app.type("14b");
        QCOMPARE(pointsOf(app.game().state()), "0 1 0 0");
    }

    void unusualRulesFitNoAnswerAndAreLeftAlone() {
        RuleSet rules = *classic();
        rules.name = "Six is social";
        rules.rules.at(3).trigger.value = 6;
        WindowDriver app(4, std::make_shared<RuleSet>(rules));
        answer(app, {"direction1"});
        for (const char* name : {"social0", "social1", "social2", "social3"})
            QVERIFY(!app.find<QAbstractButton>(name).isChecked());
        app.click("confirm");
        QCOMPARE(app.game().state().rules->rules, rules.rules);
    }

    void makeARuleLeadsToARuleAboutTheDice() {
        WindowDriver app(4);
        app.press(Qt::Key_K, Qt::ControlModifier);
        app.type("Eight");
        app.click("makeDiceRule");
        QCOMPARE(app.text("ruleName"), u"Eight"_s);
        app.click("confirm");
        app.type("26");
        QCOMPARE(app.text("story"), u"Eight: Ana +1."_s);
    }

    void aRollOffSettlesATieForTheEveningAndCanBeUndone() {
        WindowDriver app(3);
        app.type("16");
        app.finishGame();
        app.click("rollOff");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.text("prompt"), u"Ben wins with 0 points"_s);
        QCOMPARE(app.text("story"), u"Ben and Ana tied, and Ben won the roll-off. Most points: Cy, with 1."_s);
        QVERIFY(!app.shows("rollOff") && !app.shows("oneMoreRound"));
        app.type("\b");
        QCOMPARE(app.text("prompt"), u"Ana wins with 0 points"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.text("prompt"), u"Ben wins with 0 points"_s);
        app.clock().jump(kMinute);
        app.click("rematch");
        QCOMPARE(app.game().state().player(0).name, "Ben");
        QTRY_COMPARE(app.scorekeeper().evening.wins(), (std::vector{1, 0, 0}));
    }
};

TABLEMATE_TEST(RuleQuestionsTest)
#include "rule_questions_test.moc"
