#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QScrollBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class CorrectionDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aCorrectionIsPreviewedAndUndoneWhole() {
        WindowDriver app(3);
        app.type("261614");
        app.chooseFromMenu("log", "Correct", 2);
        app.type("56");
        QCOMPARE(app.find<QLabel>("outcome", "thisOnly").text(), u"Next: Ben rolls.\nBen: 1 → 2 (+1)"_s);
        QVERIFY(app.find<QLabel>("outcome", "onwards").text().startsWith(u"Next: Ana rolls.\n"));
        QVERIFY(app.find("onwards").x() > app.find("thisOnly").geometry().right());
        app.type("44");
        app.click("onwards");
        QVERIFY(!app.find("confirm").isEnabled());
        QCOMPARE(app.text("question"), u"After roll 1, Ana picks who rolls for points:"_s);
        app.type("c\n");
        QCOMPARE(app.standings(), u"Ana 1, Ben 1, Cy 8"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.standings(), u"Ben 1, Cy 1, Ana 2"_s);

        app.chooseFromMenu("log", "Insert", 0);
        app.type("14\n");
        app.chooseFromMenu("log", "Delete", 3);
        QVERIFY(!app.shows("thisOnly")); // Both come to the same.
        app.click("confirm");
        app.restart();
        QCOMPARE(app.standings(), u"Ana 2, Ben 2, Cy 2"_s);
    }

    void aCorrectionThatChangesNothingIsNotEntered() {
        WindowDriver app(2);
        app.type("1626");
        app.chooseFromMenu("log", "Correct", 1);
        QVERIFY(!app.find("confirm").isEnabled());
        app.type("56\n");
        QCOMPARE(app.column("log").first().left(33), u"Roll 1: Ana’s 1-6 is now Ana’s 5-"_s);
    }

    void theLatestRollIsCorrectedWithNoQuestion() {
        WindowDriver app(3);
        app.type("2616");
        app.chooseFromMenu("log", "Correct", 0);
        QVERIFY(!app.shows("onwards"));
        app.type("c\n");
        QCOMPARE(app.text("prompt"), u"Cy rolls"_s);
        QCOMPARE(app.column("log").first(), u"Roll 2: Ben’s 1-6 is now Cy’s 1-6. Ana −1, Ben +1."_s);
    }

    void aMissedBlankRollMovesLaterOnesASeatOn() {
        for (const char* missed : {"0", "46"}) {
            WindowDriver app(3);
            app.type("1616");
            app.chooseFromMenu("log", "Insert", 1);
            app.type(missed);
            QCOMPARE(app.find<QLabel>("outcome", "onwards").text(),
                     u"Next: Ben rolls.\nAna: 0 → 2 (+2)\nCy: 2 → 0 (−2)"_s);
            app.type("\n");
            QCOMPARE(app.standings(), u"Ben 0, Cy 0, Ana 2"_s);
        }
    }

    void aPickIsCorrectedFromTheRowOfItsRoll() {
        WindowDriver app(3);
        app.type("22b4526");
        QCOMPARE(app.column("log").size(), 3);
        app.chooseFromMenu("log", "Correct who was picked (Ben)", 1);
        app.type("c\n");
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 9"_s);
    }

    void afterwardsTheLogFollowsPlayAgain() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("long.threeman"), longGame(3, 60)), QString());
        app.window().openFile(app.path("long.threeman"));
        auto& log = app.find<QAbstractItemView>("log");
        app.chooseFromMenu("log", "Insert", 40);
        QVERIFY(log.verticalScrollBar()->value() > 0);
        app.type("14\n");
        QCOMPARE(app.game().state().rolls, 61);
        QCOMPARE(log.verticalScrollBar()->value(), 0);
    }

    void aRollMeanwhileBringsTheQuestion() {
        WindowDriver app(3);
        app.type("26");
        app.chooseFromMenu("log", "Correct", 0);
        app.type("16");
        QVERIFY(!app.shows("onwards"));
        app.rollByPhone(5, 6);
        app.type("\n");
        QVERIFY(!app.find("confirm").isEnabled());
        app.click("onwards");
        app.rollByPhone(1, 6);
        QVERIFY(app.find<QLabel>("outcome", "onwards")
                    .text()
                    .endsWith(u"Ana: 1 → 0 (−1)\nBen: 0 → 1 (+1)\nCy: 1 → 2 (+1)"));
        app.click("confirm");
        QCOMPARE(app.standings(), u"Ana 0, Ben 1, Cy 2"_s);
    }
};

TABLEMATE_TEST(CorrectionDialogTest)
#include "correction_dialog_test.moc"
